// Debian has no iconv for Windows. Poppler asks it only for UTF-8 to and from UTF-16, which Windows can do.
#pragma once

#include <cerrno>
#include <cstring>

#include <windows.h>

using iconv_t = void*;

/// The handle is the name of the encoding to convert to.
inline iconv_t iconv_open(const char* to, const char* /*from*/) {
    return const_cast<char*>(to);
}

inline int iconv_close(iconv_t /*handle*/) {
    return 0;
}

/// Converts everything, or nothing if there is too little room.
inline size_t iconv(iconv_t handle, char** in, size_t* inBytes, char** out, size_t* outBytes) {
    const int size = static_cast<int>(*inBytes);
    const int room = static_cast<int>(*outBytes);
    const int written =
        std::strcmp(static_cast<const char*>(handle), "UTF-8") == 0
            ? WideCharToMultiByte(CP_UTF8, 0, reinterpret_cast<wchar_t*>(*in), size / 2, *out, room, nullptr,
                                  nullptr)
            : 2 * MultiByteToWideChar(CP_UTF8, 0, *in, size, reinterpret_cast<wchar_t*>(*out), room / 2);
    if (written == 0 && size > 0) {
        errno = E2BIG;
        return static_cast<size_t>(-1);
    }
    *in += size;
    *inBytes = 0;
    *out += written;
    *outBytes -= written;
    return 0;
}
