#include "core/audit/list_document.h"

#include "core/audit/rules.h"
#include "core/wire/json_text.h"
#include "core/wire/list_parser.h"

namespace turnscope::audit {
namespace {

using wire::JsonFault;
using wire::ShapeFault;

/// The reference's parser gives up on the 128th open bracket.
constexpr std::size_t referenceDepth = maxJsonDepth - 1;

std::size_t contentStart(std::string_view text)
{
    return text.size() - wire::withoutByteOrderMark(text).size();
}

const Rule &ruleFor(JsonFault::Kind kind)
{
    switch (kind) {
    case JsonFault::Kind::CutOff:
        return rules::cutOff;
    case JsonFault::Kind::NotUtf8:
        return rules::notUtf8;
    case JsonFault::Kind::ControlCharacter:
        return rules::controlCharacter;
    case JsonFault::Kind::BadEscape:
        return rules::badEscape;
    case JsonFault::Kind::BadNumber:
        return rules::badNumber;
    case JsonFault::Kind::TrailingText:
        return rules::trailingText;
    case JsonFault::Kind::TooDeep:
        return rules::tooDeep;
    case JsonFault::Kind::Syntax:
        break;
    }
    return rules::syntax;
}

const Rule &ruleFor(ShapeFault::Kind kind, bool inHeader)
{
    switch (kind) {
    case ShapeFault::Kind::NotAnObject:
        return rules::notAnEntry;
    case ShapeFault::Kind::UnknownKind:
        return rules::unknownKind;
    case ShapeFault::Kind::MissingKey:
        return inHeader ? rules::headerMissingKey : rules::missingKey;
    case ShapeFault::Kind::UnknownKey:
        return inHeader ? rules::headerUnknownKey : rules::unknownKey;
    case ShapeFault::Kind::RepeatedKey:
        return rules::repeatedKey;
    case ShapeFault::Kind::BadValue:
        break;
    }
    return inHeader ? rules::headerBadValue : rules::badValue;
}

std::string excerpt(std::string_view text)
{
    return std::string(text.substr(0, 200));
}

/// With damage before the list there is no walking to it, so its key or its first entry is searched
/// for.
std::optional<std::size_t> searchForItems(std::string_view text)
{
    constexpr std::size_t npos = std::string_view::npos;
    if (const std::size_t first = std::min(text.find("\"seq\""), text.find("\"tag\""));
        first != npos) {
        if (const std::string_view before = wire::withoutTrailingSpace(text.substr(0, first));
            before.ends_with('{'))
            return wire::withoutTrailingSpace(before.substr(0, before.size() - 1)).size();
    }
    constexpr std::string_view key = "\"entries\"";
    const std::size_t found = text.find(key);
    const std::size_t open =
        found == npos ? npos : text.find_first_not_of(": \n\r\t", found + key.size());
    return open != npos && text[open] == '[' ? std::optional(open + 1) : std::nullopt;
}

} // namespace

Finding jsonFinding(JsonFault::Kind kind, std::string_view text, std::size_t offset)
{
    const std::string_view rest = text.substr(offset, 24);
    return {.rule = &ruleFor(kind),
            .found = std::string(rest),
            .range = {offset, std::min<std::size_t>(rest.size(), 1)}};
}

Finding entryShapeFinding(const ShapeFault &fault, EntryIndex entry, ByteRange range)
{
    return {&ruleFor(fault.kind, false), entry, fault.key, fault.expected,
            excerpt(fault.found),        range};
}

std::optional<std::size_t> firstDifference(std::string_view a, std::string_view b)
{
    if (a.size() == b.size() && (a.data() == b.data() || a == b))
        return std::nullopt;
    return static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
}

tl::expected<std::optional<ListDocument>, Limit> ListDocument::find(const wire::SharedBuffer &text)
{
    const std::string_view view = text->view();
    const std::size_t start = wire::skipSpace(view, contentStart(view));
    const auto wrap = [&](wire::ListLayout list) {
        return std::optional(ListDocument(text, std::move(list)));
    };
    if (view.substr(start).starts_with('['))
        return wire::splitList(view, start + 1).map(wrap);

    if (view.substr(start).starts_with('{')) {
        auto list = wire::splitMemberList(view, start, "entries");
        if (!list)
            return tl::unexpected(list.error());
        if (auto &found = *list)
            return wrap(std::move(*found));
    }
    if (const auto items = searchForItems(view))
        return wire::splitList(view, *items).map(wrap);
    return std::nullopt;
}

ListDocument::ListDocument(wire::SharedBuffer text, wire::ListLayout list)
    : m_text(std::move(text)),
      m_list(std::move(list)),
      m_start(contentStart(m_text->view())),
      m_bare(wire::skipSpace(m_text->view(), m_start) + 1 == m_list.start)
{
    wire::Buffer frame(m_text->view().substr(0, m_list.start));
    if (m_list.close)
        frame.append(m_text->view().substr(*m_list.close));
    else
        frame.append(m_bare ? "]" : "]}");
    m_frame = wire::share(std::move(frame));

    wire::JsonNode node;
    const std::string_view content = m_frame->view().substr(m_start);
    auto read = wire::readJson(content, node, referenceDepth);
    if (!m_frame->view().substr(0, m_list.start).ends_with('[') &&
        !wire::checkJson(m_text->view().substr(m_start))) {
        m_frameFault = {JsonFault::Kind::Syntax, 0}; // The list has lost its start.
        m_bare = m_list.start <= m_start + 1;
        return;
    }
    if (!read) {
        m_frameFault = read.error();
        // Text after the end takes nothing away from the header itself.
        if (m_frameFault->kind == JsonFault::Kind::TrailingText)
            read = wire::readJson(content.substr(0, m_frameFault->offset), node, referenceDepth);
    }
    if (read && node.value.isObject())
        m_header = std::move(node);
}

ByteRange ListDocument::headerRange(std::string_view part) const
{
    ByteRange range = rangeIn(m_frame->view(), part);
    if (range.offset >= m_list.start)
        range.offset = std::min(range.offset + m_list.close.value_or(text().size()) - m_list.start,
                                text().size());
    else
        range.length = std::min(range.length, m_list.start - range.offset);
    return range;
}

tl::expected<void, Interrupted> ListDocument::read(InspectionBuilder &builder,
                                                   const Progress &progress,
                                                   const EntryVisitor &visit) const
{
    constexpr std::size_t bytesBetweenReports = std::size_t{1} << 20U;
    builder.keep(m_text);
    if (m_frameFault) {
        const ByteRange at =
            m_frameFault->offset == 0
                ? ByteRange{m_start}
                : headerRange(m_frame->view().substr(m_start + m_frameFault->offset, 0));
        builder.report(jsonFinding(m_frameFault->kind, text(), at.offset));
    }
    for (const std::size_t offset : m_list.misplacedCommas)
        builder.report({.rule = &rules::misplacedComma, .range = {offset, 1}});

    wire::ListParser parser(text(), m_list.items, referenceDepth - (m_bare ? 1 : 2));
    wire::JsonNode node;
    std::size_t nextReport = bytesBetweenReports;
    for (const ByteRange range : m_list.items) {
        if (range.offset >= nextReport) {
            nextReport = range.offset + bytesBetweenReports;
            if (progress.stop.stop_requested())
                return tl::unexpected(Interrupted());
            if (progress.report)
                progress.report(static_cast<double>(range.offset) /
                                static_cast<double>(text().size()));
        }
        const auto parsed = parser.next(node);
        if (!parsed) {
            JsonFault fault = parsed.error();
            const bool endsFile =
                isCutOff() && range.end() >= wire::withoutTrailingSpace(text()).size();
            if (endsFile)
                fault = {JsonFault::Kind::CutOff, range.length};
            else if (fault.kind == JsonFault::Kind::CutOff ||
                     fault.kind == JsonFault::Kind::TrailingText)
                fault.kind = JsonFault::Kind::Syntax;
            Finding finding = jsonFinding(fault.kind, text(),
                                          range.offset + std::min(fault.offset, range.length - 1));
            finding.entry = builder.nextIndex();
            builder.report(std::move(finding));
        }
        visit(range, parsed ? &node : nullptr);
    }
    if (isCutOff() && !builder.broke(rules::cutOff))
        builder.report(jsonFinding(JsonFault::Kind::CutOff, text(), text().size()));
    return {};
}

void ListDocument::reportHeaderFaults(InspectionBuilder &builder,
                                      std::span<const ShapeFault> faults) const
{
    for (const ShapeFault &fault : faults) {
        if (fault.kind != ShapeFault::Kind::MissingKey || !isCutOff()) {
            builder.report({&ruleFor(fault.kind, true), std::nullopt, fault.key, fault.expected,
                            excerpt(fault.found), headerRange(fault.found)});
        }
    }
}

std::optional<std::size_t> ListDocument::firstLayoutDifference(std::string_view opening,
                                                               std::string_view closing) const
{
    if (const auto at = firstDifference(
            text().substr(m_start, std::max(m_list.start, m_start + 1) - 1 - m_start), opening))
        return m_start + *at;
    std::size_t expected = m_list.start;
    for (const ByteRange item : m_list.items) {
        if (item.offset != expected)
            return expected;
        expected = item.end() + 1;
    }
    expected += m_list.items.empty() ? 1U : 0U;
    if (m_list.close != expected - 1)
        return expected - 1;
    const auto at = firstDifference(text().substr(expected), closing);
    return at ? std::optional(expected + *at) : std::nullopt;
}

} // namespace turnscope::audit
