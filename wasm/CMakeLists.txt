add_executable(addend_wasm bindings.cpp)
set_target_properties(addend_wasm PROPERTIES OUTPUT_NAME engine SUFFIX .mjs
                      RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/dist)
target_link_libraries(addend_wasm PRIVATE addend::addend embind)
target_link_options(addend_wasm PRIVATE -fwasm-exceptions -msimd128 -sMODULARIZE -sEXPORT_ES6
                    -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sSTACK_SIZE=1MB
                    -sDYNAMIC_EXECUTION=0 "SHELL:--emit-tsd engine.d.mts")
