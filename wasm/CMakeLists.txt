add_executable(addend_wasm bindings.cpp)
set_target_properties(addend_wasm PROPERTIES OUTPUT_NAME engine SUFFIX .mjs
                      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/dist)
target_link_libraries(addend_wasm PRIVATE addend::addend)
target_link_options(addend_wasm PRIVATE -Os -fwasm-exceptions -msimd128 -mbulk-memory -mnontrapping-fptoint --no-entry -sMODULARIZE
                    -sEXPORT_ES6 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0
                    -sSTACK_SIZE=1MB -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2 -sINCOMING_MODULE_JS_API=wasmBinary
                    -sEXPORTED_FUNCTIONS=_call,_make_room,_most_bytes)
configure_file(engine.d.mts ${CMAKE_CURRENT_SOURCE_DIR}/dist/engine.d.mts COPYONLY)
