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

} // namespace

JsonWriter &JsonWriter::value(std::string_view text)
{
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
