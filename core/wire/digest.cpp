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

/// Fetching the algorithm and making a context each cost more than hashing an entry.
EVP_MD_CTX *freshContext()
{
    static const EVP_MD *const algorithm = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    thread_local const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context(
        EVP_MD_CTX_new(), &EVP_MD_CTX_free);
    require(context ? EVP_DigestInit_ex2(context.get(), algorithm, nullptr) : 0);
    return context.get();
}

} // namespace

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
    EVP_MD_CTX *context = freshContext();
    for (const BytesView part : parts)
        require(EVP_DigestUpdate(context, part.data(), part.size()));

    std::array<char, 4096> block; // NOLINT(cppcoreguidelines-pro-type-member-init): scratch space
    for (std::size_t done = 0; done < tail.size(); done += block.size()) {
        const std::string_view hex = tail.hex().substr(2 * done, 2 * block.size());
        decodeHex(hex, block.data());
        require(EVP_DigestUpdate(context, block.data(), hex.size() / 2));
    }

    Digest digest;
    require(EVP_DigestFinal_ex(context, reinterpret_cast<unsigned char *>(digest.m_bytes.data()),
                               nullptr));
    return digest;
}

Digest::Text Digest::text() const
{
    Text text = {};
    encodeHex(bytes(), std::ranges::copy(prefix, text.characters.data()).out);
    return text;
}

} // namespace turnscope::wire
