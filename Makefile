# Every target first installs what it lacks (scripts/setup).

CMAKE_FLAGS ?=
TOOLCHAIN := scripts/with-toolchain

.PHONY: cli wasm web play test test-engine test-sanitize test-fronts lint format bench clean
.NOTPARALLEL:

cli:
	@scripts/setup cli
	cmake --preset native $(CMAKE_FLAGS) --log-level=WARNING
	cmake --build --preset native --target addend

wasm:
	@scripts/setup wasm
	$(TOOLCHAIN) emcmake cmake --preset wasm $(CMAKE_FLAGS) --log-level=WARNING
	$(TOOLCHAIN) cmake --build --preset wasm

web: wasm
	@scripts/setup node
	$(TOOLCHAIN) npx vite build web

play: web
	$(TOOLCHAIN) npx vite preview web --host 127.0.0.1

test: test-engine test-sanitize test-fronts

test-engine:
	@scripts/setup cli tests
	cmake --preset native -DADDEND_TESTS=ON $(CMAKE_FLAGS) --log-level=WARNING
	cmake --build --preset native --target addend_tests
	build/native/addend_tests --gtest_brief=1

test-sanitize:
	@scripts/setup cli tests
	cmake --preset sanitize $(CMAKE_FLAGS) --log-level=WARNING
	cmake --build --preset sanitize
	build/sanitize/addend_tests --gtest_brief=1

test-fronts: cli web
	@scripts/setup browser
	$(TOOLCHAIN) npx vitest run --config tests/vitest.config.ts
	$(TOOLCHAIN) npx playwright test --config tests/playwright.config.ts

lint: wasm
	@scripts/setup cli tests bench node
	cmake --preset native -DADDEND_TESTS=ON -DADDEND_BENCH=ON $(CMAKE_FLAGS) --log-level=WARNING
	$(TOOLCHAIN) scripts/lint

format:
	@scripts/setup wasm node
	$(TOOLCHAIN) scripts/lint --fix

bench: cli
	@scripts/setup bench
	cmake --preset native -DADDEND_BENCH=ON $(CMAKE_FLAGS) --log-level=WARNING
	cmake --build --preset native --target addend_bench
	build/native/addend_bench build/native/addend $(ONLY)

clean:
	rm -rf build web/dist wasm/dist
