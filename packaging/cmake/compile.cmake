# usage: cmake -DCARGO=... -DRUST_TARGET=... -DTARGET_DIR=... -DOBJECT=... -P compile.cmake
#
# Compiles the crate into OBJECT, and leaves an unchanged OBJECT alone. Link-time optimisation puts
# all of tryback in that one object, with only `tryback_*` global. An empty RUST_TARGET is the host.
cmake_minimum_required(VERSION 3.13)

function(run)
  execute_process(COMMAND ${ARGV} RESULT_VARIABLE status OUTPUT_VARIABLE output
    OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "${ARGV0} failed: ${status}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

get_filename_component(cargo_folder "${CARGO}" DIRECTORY)
find_program(rustc NAMES $ENV{RUSTC} $ENV{CARGO_BUILD_RUSTC} rustc HINTS "${cargo_folder}")

set(profile release)
if(RUST_TARGET MATCHES "-none")
  set(profile firmware)
endif()
set(options --profile ${profile} --target-dir "${TARGET_DIR}")
if(RUST_TARGET)
  list(APPEND options --target ${RUST_TARGET})
endif()

# rustup has no `core` for AVR. Cargo builds one from rust-src, unless the sysroot has it.
if(RUST_TARGET STREQUAL "avr-none")
  string(STRIP "$ENV{RUSTFLAGS} -Ctarget-cpu=atmega328p" flags)
  set(ENV{RUSTFLAGS} "${flags}")
  run("${rustc}" --print sysroot)
  if(NOT EXISTS "${output}/lib/rustlib/avr-none")
    set(ENV{RUSTC_BOOTSTRAP} 1)
    list(APPEND options -Zbuild-std=core)
  endif()
endif()

# Make's job server is not passed on to this script.
unset(ENV{MAKEFLAGS})
run("${CARGO}" rustc --lib --crate-type staticlib --features panic-handler ${options} -- --emit=obj)

# Cargo keeps an archive and an object for each set of flags that it has seen, and copies only the
# current archive to a fixed name. The current object is the one beside that archive's original.
set(folder "${TARGET_DIR}/${RUST_TARGET}/${profile}")
file(GLOB current "${folder}/libtryback.a" "${folder}/tryback.lib")
file(SHA1 "${current}" wanted)
file(GLOB archives "${folder}/deps/libtryback-*.a" "${folder}/deps/tryback-*.lib")
foreach(archive IN LISTS archives)
  file(SHA1 "${archive}" hash)
  if(hash STREQUAL wanted AND archive MATCHES "(tryback-[0-9a-f]+)\\.[a-z]+$")
    set(object "${folder}/deps/${CMAKE_MATCH_1}.o")
  endif()
endforeach()

# Bare-metal objects have no stack note, and GNU ld warns about them if any other object has one.
if(RUST_TARGET MATCHES "-none")
  run("${rustc}" --print target-libdir)
  # rust-objcopy needs the toolchain's LLVM library, and does not know where that is.
  set(ENV{LD_LIBRARY_PATH} "${output}/../../..")
  set(ENV{DYLD_FALLBACK_LIBRARY_PATH} "${output}/../../..")
  run("${output}/../bin/rust-objcopy" -R .note.GNU-stack "${object}" "${OBJECT}.new")
  set(object "${OBJECT}.new")
endif()
run("${CMAKE_COMMAND}" -E copy_if_different "${object}" "${OBJECT}")
