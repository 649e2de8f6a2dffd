#include "models/wording/plain_text.h"

#include "core/wire/json_reader.h"

namespace turnscope::wording {
namespace {

using namespace Qt::StringLiterals;

bool reordersOrHides(char16_t unit)
{
    return unit == 0x061c || unit == 0x200b || unit == 0x200e || unit == 0x200f || unit == 0xfeff ||
           (unit >= 0x2028 && unit <= 0x202e) || (unit >= 0x2060 && unit <= 0x2069) ||
           (unit >= 0xfdd0 && unit <= 0xfdef) || unit == 0xfffc;
}

} // namespace

Charset charsetOf(BytesView bytes)
{
    return wire::isUtf8(bytes) ? Charset::Utf8 : Charset::Binary;
}

QString visibleText(BytesView bytes, Charset charset, Lines lines)
{
    // The leading space stops Qt from dropping a byte order mark.
    const QByteArray padded =
        ' ' + QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    const QString text =
        charset == Charset::Utf8 ? QString::fromUtf8(padded) : QString::fromLatin1(padded);
    const char16_t lastControl = charset == Charset::Utf8 ? 0x9f : 0xff;
    QString shown;
    shown.reserve(text.size());
    for (const QChar character : QStringView(text).sliced(1)) {
        const char16_t unit = character.unicode();
        if (unit == '\n' || unit == '\t')
            shown +=
                lines == Lines::Kept ? QString(character) : (unit == '\n' ? u"\\n"_s : u"\\t"_s);
        else if (unit == '\r')
            shown += u"\\r"_s;
        else if (unit < 0x20 || (unit >= 0x7f && unit <= lastControl))
            shown += u"\\x%1"_s.arg(uint{unit}, 2, 16, QChar(u'0'));
        else if (reordersOrHides(unit))
            shown += u"\\u%1"_s.arg(uint{unit}, 4, 16, QChar(u'0'));
        else
            shown += character;
    }
    return shown;
}

std::size_t characterBoundary(BytesView bytes, std::size_t at)
{
    constexpr std::size_t maxTrailingBytes = 3;
    if (at >= bytes.size())
        return bytes.size();
    const std::size_t lowest = at - std::min(at, maxTrailingBytes);
    while (at > lowest && (static_cast<unsigned char>(bytes[at]) & 0xc0U) == 0x80)
        --at;
    return at;
}

QString oneLine(BytesView bytes, std::size_t maxBytes)
{
    const BytesView start = bytes.substr(0, characterBoundary(bytes, maxBytes));
    return visibleText(start, charsetOf(start), Lines::Escaped) +
           (start.size() < bytes.size() ? u"…"_s : QString());
}

QString oneLine(const wire::HexBytes &bytes, std::size_t maxBytes)
{
    return oneLine(bytes.bytes(0, maxBytes + 1), maxBytes);
}

QString shortDigest(std::string_view digest)
{
    constexpr std::size_t digits = 10;
    return oneLine(digest.substr(digest.find(':') + 1, digits));
}

QString shortDigest(const wire::Digest &digest)
{
    return shortDigest(digest.text().view());
}

QString toolTip(const QString &plain)
{
    return plain.isEmpty() ? QString()
                           : u"<p style='white-space:pre-wrap'>%1</p>"_s.arg(plain.toHtmlEscaped());
}

} // namespace turnscope::wording
