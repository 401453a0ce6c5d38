set(tryback_probe "${CMAKE_CURRENT_LIST_DIR}/rust-target.c")

# Sets `result` to Rust's name for the target of the C compiler, or to nothing for Rust's own host.
function(tryback_find_rust_target result)
  # Windows has two ABIs and a Mac two CPUs, so there even a native build asks the compiler.
  if(TRYBACK_RUST_TARGET OR NOT (CMAKE_CROSSCOMPILING OR WIN32 OR APPLE))
    set(${result} "${TRYBACK_RUST_TARGET}" PARENT_SCOPE)
    return()
  endif()
  list(LENGTH CMAKE_OSX_ARCHITECTURES architectures)
  if(architectures GREATER 1)
    message(FATAL_ERROR "Build tryback once for each of CMAKE_OSX_ARCHITECTURES, and join them with lipo")
  endif()

  # try_compile sees CMAKE_C_FLAGS, but a project may name its CPU with add_compile_options.
  get_directory_property(cpu_options COMPILE_OPTIONS)
  list(FILTER cpu_options INCLUDE REGEX "^-m")
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  set(probe "${PROJECT_BINARY_DIR}/rust-target")
  if(NOT MSVC)
    # With link-time optimisation the object would not hold the name as plain text.
    string(APPEND CMAKE_C_FLAGS " -fno-lto")
  endif()
  try_compile(TRYBACK_PROBE_COMPILED "${probe}" "${tryback_probe}"
    COMPILE_DEFINITIONS ${cpu_options} COPY_FILE "${probe}/archive" OUTPUT_VARIABLE log)
  if(TRYBACK_PROBE_COMPILED)
    file(STRINGS "${probe}/archive" found REGEX "rust-target\\[")
  endif()
  if(NOT TRYBACK_PROBE_COMPILED OR NOT found MATCHES "rust-target\\[([-a-z0-9_.]+)\\]")
    message(FATAL_ERROR "Cannot tell Rust's name for this C compiler's target. Check that "
      "CMAKE_C_FLAGS names the CPU, or set TRYBACK_RUST_TARGET; docs/firmware.md lists the targets.\n${log}")
  endif()
  message(STATUS "tryback: the Rust target is ${CMAKE_MATCH_1}")
  set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
endfunction()
