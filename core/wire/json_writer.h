#pragma once

#include "core/wire/buffer.h"
#include "core/wire/digest.h"

#include <charconv>

namespace turnscope::wire {

/// How many bytes the control character at `at` takes up: 0 if there is none. U+0080 to U+009F are
/// the bytes C2 80 to C2 9F, so the last byte is always the code point.
constexpr std::size_t controlBytesAt(std::string_view text, std::size_t at)
{
    const auto byte = static_cast<unsigned char>(text[at]);
    if (byte < 0x20 || byte == 0x7f)
        return 1;
    return byte == 0xc2 && at + 1 < text.size() && static_cast<unsigned char>(text[at + 1]) < 0xa0
               ? 2
               : 0;
}

/// Appends one JSON value to a buffer in the formats' canonical form: no white space, and only the
/// escapes that the reference writes. Commas are placed for the caller.
class JsonWriter
{
public:
    explicit JsonWriter(Buffer &out) : m_out(out) {}

    JsonWriter &beginObject() { return open('{'); }
    JsonWriter &endObject() { return close('}'); }
    JsonWriter &beginArray() { return open('['); }
    JsonWriter &endArray() { return close(']'); }

    /// `name` must need no escapes.
    JsonWriter &key(std::string_view name)
    {
        *quote(name, 1) = ':';
        m_needsComma = false;
        return *this;
    }

    JsonWriter &quotedKey(std::string_view name)
    {
        value(name);
        m_out.append(':');
        m_needsComma = false;
        return *this;
    }

    /// `text` must be UTF-8.
    JsonWriter &value(std::string_view text);
    JsonWriter &value(const char *text) { return value(std::string_view(text)); }
    JsonWriter &value(const Digest &digest) { return plain(digest.text().view()); }
    JsonWriter &value(const HexBytes &bytes) { return plain(bytes.hex()); }
    JsonWriter &value(bool truth) { return raw(truth ? "true" : "false"); }
    JsonWriter &value(std::nullopt_t /*none*/) { return raw("null"); }
    template <std::integral Integer>
    JsonWriter &value(Integer number)
    {
        std::array<char, 24> digits = {};
        return raw({digits.data(), std::to_chars(digits.begin(), digits.end(), number).ptr});
    }
    template <class Tag>
    JsonWriter &value(Ordinal<Tag> ordinal)
    {
        return value(ordinal.value);
    }
    template <class Value>
    JsonWriter &value(const std::optional<Value> &maybe)
    {
        return maybe ? value(*maybe) : value(std::nullopt);
    }

    template <class Value>
    JsonWriter &member(std::string_view name, const Value &content)
    {
        return key(name).value(content);
    }

    /// A string that is known to need no escapes.
    JsonWriter &plain(std::string_view text)
    {
        quote(text, 0);
        return *this;
    }

    /// A value that is already JSON.
    JsonWriter &raw(std::string_view json)
    {
        separate();
        m_out.append(json);
        return *this;
    }

private:
    /// Returns where `spareBytes` more are to be written.
    char *quote(std::string_view text, std::size_t spareBytes)
    {
        separate();
        char *out = m_out.extend(text.size() + 2 + spareBytes);
        *out = '"';
        out = std::copy(text.begin(), text.end(), out + 1);
        *out = '"';
        return out + 1;
    }
    void separate()
    {
        if (m_needsComma)
            m_out.append(',');
        m_needsComma = true;
    }
    JsonWriter &open(char bracket)
    {
        separate();
        m_out.append(bracket);
        m_needsComma = false;
        return *this;
    }
    JsonWriter &close(char bracket)
    {
        m_out.append(bracket);
        m_needsComma = true;
        return *this;
    }

    Buffer &m_out;
    bool m_needsComma = false;
};

} // namespace turnscope::wire
