#include "core/dis/Pdu.h"

#include <cstdlib>

/// Whatever is decoded must come back the same from our own encoding.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace terrastage::dis;
    for (const Pdu& pdu : decode({data, size}).pdus)
        if (decode(encode(pdu)).pdus != std::vector{pdu})
            std::abort();
    return 0;
}
