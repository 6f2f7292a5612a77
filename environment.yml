# The WebAssembly compiler, and what it runs on. Emscripten 4.0.9 from this channel cannot link an
# optimised build (it needs a newer Binaryen than it depends on), so 3.1.58 is pinned.
name: addend-wasm
channels: [conda-forge, nodefaults]
dependencies:
  - emscripten=3.1.58
  - clang=19
  - binaryen=117
  - python=3.13
  - nodejs=26
  - cmake>=4.4
  - ninja
  - nlohmann_json=3.12
  - fmt=12
  - utfcpp=4
