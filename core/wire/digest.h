#pragma once

#include "core/wire/hex.h"

#include <array>
#include <initializer_list>

struct SHA256state_st; // NOLINT(readability-identifier-naming): OpenSSL's

namespace turnscope::wire {

/// A SHA-256 value. Its text form is `sha256:` and 64 lowercase hex digits.
class Digest
{
public:
    static constexpr std::string_view prefix = "sha256:";
    static constexpr std::size_t sizeBytes = 32;
    static constexpr std::size_t textBytes = prefix.size() + 2 * sizeBytes;

    /// The text form, without a heap allocation.
    struct Text {
        std::array<char, textBytes> characters;
        [[nodiscard]] std::string_view view() const { return {characters.data(), textBytes}; }
    };

    [[nodiscard]] static std::optional<Digest> parse(std::string_view text);
    /// The digest of the parts joined together, then of the decoded `tail`.
    [[nodiscard]] static Digest of(std::initializer_list<BytesView> parts,
                                   const HexBytes &tail = {});

    /// The digest of a domain's name, a zero byte and the content.
    [[nodiscard]] static Digest inDomain(std::string_view domain, BytesView content)
    {
        return of({domain, {"\0", 1}, content});
    }
    [[nodiscard]] static Digest inDomain(std::string_view domain, const HexBytes &content)
    {
        return of({domain, {"\0", 1}}, content);
    }

    [[nodiscard]] Text text() const;
    [[nodiscard]] std::string toString() const { return std::string(text().view()); }

    bool operator==(const Digest &) const = default;
    auto operator<=>(const Digest &other) const { return bytes() <=> other.bytes(); }

private:
    friend class Hasher;

    [[nodiscard]] BytesView bytes() const { return {m_bytes.data(), m_bytes.size()}; }

    std::array<char, sizeBytes> m_bytes = {};
};

/// Hashes a text that comes in parts.
class Hasher
{
public:
    Hasher();
    ~Hasher();

    void add(BytesView bytes);
    /// The digest so far. More can be added afterwards.
    [[nodiscard]] Digest digest() const;

private:
    std::unique_ptr<SHA256state_st> m_state;
};

} // namespace turnscope::wire
