#include "core/wire/digest.h"

// EVP, the newer interface, takes 2 ms to start and allocates for every digest. A journal needs
// tens of thousands of short ones.
#define OPENSSL_API_COMPAT 10101
#include <openssl/sha.h>

#include <algorithm>

namespace turnscope::wire {
namespace {

void update(SHA256_CTX &state, BytesView bytes)
{
    SHA256_Update(&state, bytes.data(), bytes.size());
}

void finishInto(SHA256_CTX &state, std::array<char, Digest::sizeBytes> &bytes)
{
    SHA256_Final(reinterpret_cast<unsigned char *>(bytes.data()), &state);
}

} // namespace

Hasher::Hasher() : m_state(std::make_unique<SHA256_CTX>())
{
    SHA256_Init(m_state.get());
}

Hasher::~Hasher() = default;

void Hasher::add(BytesView bytes)
{
    update(*m_state, bytes);
}

Digest Hasher::digest() const
{
    SHA256_CTX copy = *m_state;
    Digest digest;
    finishInto(copy, digest.m_bytes);
    return digest;
}

Digest Digest::of(std::initializer_list<BytesView> parts, const HexBytes &tail)
{
    SHA256_CTX state;
    SHA256_Init(&state);
    for (const BytesView part : parts)
        update(state, part);

    std::array<char, 4096> block; // NOLINT(cppcoreguidelines-pro-type-member-init): scratch space
    for (std::size_t done = 0; done < tail.size(); done += block.size()) {
        const std::string_view hex = tail.hex().substr(2 * done, 2 * block.size());
        decodeHex(hex, block.data());
        update(state, {block.data(), hex.size() / 2});
    }
    Digest digest;
    finishInto(state, digest.m_bytes);
    return digest;
}

std::optional<Digest> Digest::parse(std::string_view text)
{
    if (text.size() != textBytes || !text.starts_with(prefix))
        return std::nullopt;
    const std::string_view hex(text.data() + prefix.size(), 2 * sizeBytes);
    if (!isHex(hex))
        return std::nullopt;
    Digest digest;
    decodeHex(hex, digest.m_bytes.data());
    return digest;
}

Digest::Text Digest::text() const
{
    Text text = {};
    encodeHex(bytes(), std::ranges::copy(prefix, text.characters.data()).out);
    return text;
}

} // namespace turnscope::wire
