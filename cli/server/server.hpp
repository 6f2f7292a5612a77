#pragma once

#include <functional>

// Serves `folder` on the loopback address, and calls `ready` with the port, which 0 leaves open.
// False if the port cannot be had.
//
// It is a module that only `addend play` loads, because loading the HTTP library and its OpenSSL
// takes longer than all the rest of solving a puzzle.
extern "C" bool addend_serve(const char* folder, int port, const std::function<void(int)>& ready);

inline constexpr const char* loopback = "127.0.0.1";
