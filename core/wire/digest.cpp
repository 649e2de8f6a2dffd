#include "core/wire/digest.h"

#include <openssl/evp.h>

#include <algorithm>
#include <stdexcept>

namespace turnscope::wire {
namespace {

void require(int openSslResult)
{
    if (openSslResult != 1)
        throw std::runtime_error("OpenSSL cannot compute SHA-256");
}

} // namespace

Hasher::Hasher() : m_context(EVP_MD_CTX_new(), &EVP_MD_CTX_free)
{
    require(m_context ? 1 : 0);
    restart();
}

void Hasher::restart()
{
    // Fetching the algorithm costs more than hashing an entry.
    static const EVP_MD *const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    require(EVP_DigestInit_ex2(m_context.get(), algorithm, nullptr));
}

void Hasher::add(BytesView bytes)
{
    require(EVP_DigestUpdate(m_context.get(), bytes.data(), bytes.size()));
}

Digest Hasher::finish()
{
    Digest digest;
    require(EVP_DigestFinal_ex(m_context.get(),
                               reinterpret_cast<unsigned char *>(digest.m_bytes.data()), nullptr));
    return digest;
}

Digest Hasher::peek() const
{
    Hasher copy;
    require(EVP_MD_CTX_copy_ex(copy.m_context.get(), m_context.get()));
    return copy.finish();
}

std::optional<Digest> Digest::parse(std::string_view text)
{
    if (text.size() != textBytes || !text.starts_with(prefix))
        return std::nullopt;
    text.remove_prefix(prefix.size());
    if (!isHex(text))
        return std::nullopt;
    Digest digest;
    decodeHex(text, digest.m_bytes.data());
    return digest;
}

Digest Digest::of(std::initializer_list<BytesView> parts, const HexBytes &tail)
{
    thread_local Hasher hasher;
    hasher.restart();
    for (const BytesView part : parts)
        hasher.add(part);

    std::array<char, 4096> block; // NOLINT(cppcoreguidelines-pro-type-member-init): scratch space
    for (std::size_t done = 0; done < tail.size(); done += block.size()) {
        const std::string_view hex = tail.hex().substr(2 * done, 2 * block.size());
        decodeHex(hex, block.data());
        hasher.add({block.data(), hex.size() / 2});
    }
    return hasher.finish();
}

Digest::Text Digest::text() const
{
    Text text = {};
    encodeHex(bytes(), std::ranges::copy(prefix, text.characters.data()).out);
    return text;
}

} // namespace turnscope::wire
