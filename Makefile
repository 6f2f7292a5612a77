# Every target first installs what it lacks (scripts/setup).

CMAKE_FLAGS ?=
SECONDS_EACH ?= 600
TOOLCHAIN := scripts/with-toolchain
# Clang instruments code faster than GCC does, but may not find GCC 16's library by itself.
GCC_LIBRARY = -DCMAKE_CXX_FLAGS=--gcc-install-dir=$(dir $(shell g++ -print-libgcc-file-name))

.PHONY: cli wasm web play engine-tests sanitized-tests test test-engine test-sanitize test-fronts lint format bench soak fuzz dailies package clean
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

engine-tests:
	@scripts/setup cli tests
	cmake --preset native -DADDEND_TESTS=ON $(CMAKE_FLAGS) --log-level=WARNING
	cmake --build --preset native --target addend_tests

sanitized-tests:
	@scripts/setup cli tests sanitize
	cmake --preset sanitize $(GCC_LIBRARY) $(CMAKE_FLAGS) --log-level=WARNING
	cmake --build --preset sanitize

test-engine: engine-tests
	scripts/engine-tests build/native/addend_tests

test-sanitize: sanitized-tests
	$(if $(ADDEND_THOROUGH),,env -u ADDEND_CORPUS) scripts/engine-tests build/sanitize/addend_tests

package: cli web
	@scripts/setup package
	rm -rf build/packages
	cpack --config build/native/CPackConfig.cmake
	rm -rf build/packages/_CPack_Packages
	$(TOOLCHAIN) scripts/package

test-fronts: package
	@scripts/setup browser
	$(TOOLCHAIN) npx vitest run --config tests/vitest.config.ts
	$(TOOLCHAIN) npx playwright test --config tests/playwright.config.ts

lint: wasm
	@scripts/setup cli tests bench node lint
	cmake --preset native -DADDEND_TESTS=ON -DADDEND_BENCH=ON $(CMAKE_FLAGS) --log-level=WARNING
	$(TOOLCHAIN) scripts/lint

format:
	@scripts/setup wasm node lint
	$(TOOLCHAIN) scripts/lint --fix

bench: cli web
	@scripts/setup bench browser
	cmake --preset native -DADDEND_BENCH=ON $(CMAKE_FLAGS) --log-level=WARNING
	cmake --build --preset native --target addend_bench
	build/native/addend_bench build/native/addend $(ONLY)
	$(if $(filter-out browser,$(ONLY)),,$(TOOLCHAIN) node bench/browser.ts)
	$(if $(filter-out years,$(ONLY)),,$(TOOLCHAIN) node bench/years.ts)

soak: test-engine
	ADDEND_SEED=$${ADDEND_SEED:-$$(date +%s)} ADDEND_SOAK=1000000 build/native/addend_tests --gtest_filter='Soak.*'

fuzz:
	@scripts/setup cli sanitize
	cmake --preset fuzz $(GCC_LIBRARY) --log-level=WARNING
	cmake --build --preset fuzz
	for target in build/fuzz/fuzz_*; do scripts/fuzz $${target##*_} $(SECONDS_EACH) || exit; done

dailies: cli
	$(TOOLCHAIN) node scripts/extend-dailies.ts

clean:
	rm -rf build web/dist wasm/dist
