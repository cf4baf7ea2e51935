# One program for each parser, built by the fuzz preset. tests/fuzz/run says how to use them.
foreach(parser gguf safetensors config measurements document quantity hub_address hub_listing)
    add_executable(fuzz_${parser} ${parser}.cpp)
    target_link_libraries(fuzz_${parser} PRIVATE tokenline_core)
    if(TOKENLINE_FUZZ)
        target_link_options(fuzz_${parser} PRIVATE -fsanitize=fuzzer)
    else()
        # Known to the linter, but not built.
        set_target_properties(fuzz_${parser} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
endforeach()
