cmake_minimum_required(VERSION 3.18)
project(fleetline LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(FLEETLINE_SANITIZE "" CACHE STRING "A list for -fsanitize, such as address,undefined")

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

function(add_kernel name)
  if(FLEETLINE_SANITIZE)
    set(keep_symbols NOSTRIP)
  endif()
  nanobind_add_module(${name} NOMINSIZE ${keep_symbols} NB_DOMAIN fleetline${name} fleetline/native/module.cpp)
  target_compile_definitions(${name} PRIVATE MODULE_NAME=${name})
  target_include_directories(${name} PRIVATE fleetline/native)
  # No fused multiply-add, so that an estimate has the same digits on every machine.
  target_compile_options(${name} PRIVATE -Wall -Wextra -ffp-contract=off ${ARGN})
  if(FLEETLINE_SANITIZE)
    target_compile_definitions(${name} PRIVATE _GLIBCXX_ASSERTIONS)
    target_compile_options(${name} PRIVATE -O1 -g1 -fsanitize=${FLEETLINE_SANITIZE} -fno-sanitize-recover=all)
    # These two checks need a C++ runtime that the fuzzer's sanitizer library lacks.
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=vptr,function>)
  endif()
  install(TARGETS ${name} LIBRARY DESTINATION fleetline)
endfunction()

add_kernel(_native)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT FLEETLINE_SANITIZE)
  # `wider_builds` in module.cpp checks the processor for the same instructions.
  set(avx2 -mavx2 -mbmi -mbmi2 -mpopcnt)
  add_kernel(_native_avx2 ${avx2})
  add_kernel(_native_avx512 ${avx2} -mavx512f -mavx512vl -mavx512bw -mavx512vpopcntdq)
endif()
