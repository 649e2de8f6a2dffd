#include "core/wire/json_writer.h"

namespace turnscope::wire {
namespace {

void appendEscape(Buffer &out, char character)
{
    constexpr std::string_view named = "\"\\\n\r\t";
    constexpr std::string_view letters = "\"\\nrt";
    out.append('\\');
    if (const std::size_t index = named.find(character); index != std::string_view::npos) {
        out.append(letters[index]);
    } else {
        out.append("u00");
        encodeHex({&character, 1}, out.extend(2));
    }
}

/// Printable ASCII without quotes or backslashes. The loop has no branch, so it becomes vector
/// code.
bool isPlain(std::string_view text)
{
    unsigned char special = 0;
    for (const char byte : text)
        special |=
            static_cast<unsigned char>(int{static_cast<unsigned char>(byte - ' ') > '~' - ' '} |
                                       int{byte == '"'} | int{byte == '\\'});
    return special == 0;
}

} // namespace

JsonWriter &JsonWriter::value(std::string_view text)
{
    if (isPlain(text))
        return plain(text);
    separate();
    m_out.append('"');
    std::size_t written = 0;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::size_t controlBytes = controlBytesAt(text, i);
        if (controlBytes == 0 && text[i] != '"' && text[i] != '\\')
            continue;
        m_out.append(text.substr(written, i - written));
        i += controlBytes / 2;
        appendEscape(m_out, text[i]);
        written = i + 1;
    }
    m_out.append(text.substr(written));
    m_out.append('"');
    return *this;
}

} // namespace turnscope::wire
