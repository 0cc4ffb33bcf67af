#include "core/base/digest.h"

#include <xxhash.h>

namespace stylomap {

QString digestOf(std::initializer_list<QByteArrayView> parts) {
    // Hashing the parts' hashes keeps "ab", "c" apart from "a", "bc".
    std::vector<XXH128_canonical_t> hashes;
    for (const QByteArrayView part : parts) {
        XXH128_canonicalFromHash(&hashes.emplace_back(), XXH3_128bits(part.data(), part.size()));
    }
    XXH128_canonical_t whole{};
    XXH128_canonicalFromHash(&whole, XXH3_128bits(hashes.data(), hashes.size() * sizeof(whole)));
    return QString::fromLatin1(QByteArrayView(whole.digest, sizeof(whole)).toByteArray().toHex());
}

uint64_t seedFrom(const QString& digest) {
    return digest.left(16).toULongLong(nullptr, 16);
}

} // namespace stylomap
