#include "models/payload.h"

#include "core/wire/json_text.h"

namespace turnscope::models {
namespace {

using namespace Qt::StringLiterals;
using wording::Charset;

constexpr std::size_t pageBytes = 8192;
constexpr std::size_t pageLines = 256;
constexpr std::size_t hexRowBytes = 8;

QString hexDump(BytesView bytes, std::size_t firstOffset)
{
    QString dump;
    for (std::size_t at = 0; at < bytes.size(); at += hexRowBytes) {
        QByteArray row = QByteArray::fromStdString(Bytes(bytes.substr(at, hexRowBytes)));
        const QByteArray digits = row.toHex(' ').leftJustified(3 * hexRowBytes);
        std::ranges::replace_if(row, [](char byte) { return byte < ' ' || byte > '~'; }, '.');
        dump += QString::fromLatin1(
            QByteArray::number(qulonglong{firstOffset + at}, 16).rightJustified(4, '0') + "  " +
            digits + row + '\n');
    }
    return dump;
}

} // namespace

Payload::Payload(audit::SharedInspection inspection, const Selection &selection, Mode mode)
    : m_inspection(std::move(inspection)), m_mode(mode)
{
    std::optional<wire::HexBytes> payload;
    if (selection.entry && mode != Mode::Wire)
        payload = selection.field ? m_inspection->bytes(*selection.entry, *selection.field)
                                  : m_inspection->payload(*selection.entry);
    std::size_t offsetBytes = 0;
    if (payload) {
        wire::decodeHex(payload->hex(), m_decoded.extend(payload->size()));
        m_bytes = m_decoded.view();
        m_caption = tr("Payload, %n byte(s)", nullptr, wording::asCount(m_bytes.size()));
    } else if (selection.entry) {
        m_bytes = m_inspection->entry(*selection.entry).text;
        offsetBytes = m_inspection->entry(*selection.entry).offsetBytes;
        m_caption = tr("The entry itself, %n byte(s)", nullptr, wording::asCount(m_bytes.size()));
    } else if (m_inspection->fileBytes) {
        m_bytes = m_inspection->texts[0]->view();
        m_caption = tr("The whole file");
    }
    m_shown = m_bytes;
    m_charset = wording::charsetOf(m_bytes);
    if (mode == Mode::Json && selection.entry)
        indent();
    if (m_charset == Charset::Binary)
        m_caption = tr("%1; not UTF-8").arg(m_caption);
    if (mode == Mode::Wire && selection.highlight && selection.highlight->offset >= offsetBytes)
        m_highlight = {selection.highlight->offset - offsetBytes,
                       std::max<std::size_t>(selection.highlight->length, 1)};
    paginate();
}

void Payload::indent()
{
    const auto valid = wire::checkJson(m_bytes);
    if (!valid) {
        if (valid.error().kind == wire::JsonFault::Kind::TooDeep)
            m_caption = tr("%1; nested too deep to lay out").arg(m_caption);
        else if (m_charset == Charset::Utf8)
            m_caption = tr("%1; not JSON").arg(m_caption);
        return;
    }
    m_isJson = true;
    // Deep nesting can make the indentation far larger than the text.
    if (auto indented =
            wire::indentJson(m_bytes, maxJsonDepth, 4 * m_bytes.size() + (std::size_t{1} << 20U))) {
        m_indented = std::move(*indented);
        m_shown = m_indented;
    }
}

void Payload::paginate()
{
    for (std::size_t start = 0; m_pageStarts.empty() || start < m_shown.size();) {
        m_pageStarts.push_back(start);
        if (m_mode == Mode::Hex) {
            start += pageLines * hexRowBytes;
            continue;
        }
        const BytesView most =
            m_shown.substr(start, wording::characterBoundary(m_shown, start + pageBytes) - start);
        std::size_t lines = 0;
        std::size_t end = 0;
        for (; lines < pageLines && most.find('\n', end) != BytesView::npos; ++lines)
            end = most.find('\n', end) + 1;
        const bool isRest = start + most.size() == m_shown.size();
        start += lines == pageLines || (!isRest && end > most.size() / 2) ? end : most.size();
    }
}

std::size_t Payload::openingPage() const
{
    const std::size_t offset = m_highlight ? m_highlight->offset : 0;
    return static_cast<std::size_t>(std::ranges::upper_bound(m_pageStarts, offset) -
                                    m_pageStarts.begin()) -
           1;
}

Payload::Page Payload::page(std::size_t index) const
{
    const std::size_t start = m_pageStarts.at(index);
    const std::size_t end = index + 1 < pageCount() ? m_pageStarts[index + 1] : m_shown.size();
    if (m_mode == Mode::Hex)
        return {hexDump(m_shown.substr(start, end - start), start)};
    const auto textUpTo = [&](std::size_t at) {
        return wording::visibleText(m_shown.substr(start, std::clamp(at, start, end) - start),
                                    m_charset, wording::Lines::Kept);
    };
    if (!m_highlight)
        return {textUpTo(end)};
    return {textUpTo(end), textUpTo(m_highlight->offset).size(),
            textUpTo(m_highlight->end()).size()};
}

QString Payload::wholeText() const
{
    if (m_mode == Mode::Hex)
        return wording::ascii(wire::toHex(m_shown));
    if (m_charset == Charset::Binary)
        return wording::visibleText(m_shown, m_charset, wording::Lines::Kept);
    return QString::fromUtf8(m_shown.data(), static_cast<qsizetype>(m_shown.size()));
}

} // namespace turnscope::models
