#pragma once

#include "core/audit/inspection_builder.h"
#include "core/audit/options.h"
#include "core/wire/list_scanner.h"

namespace turnscope::audit {

/// Receives a document's entries in order. `node` is null for one that is not valid JSON, which has
/// been reported already.
using EntryVisitor = std::function<void(ByteRange range, const wire::JsonNode *node)>;

/// The shape that all journal formats share: a list of entries, bare or under the key `entries` in
/// an object of header values. Each entry and the header are parsed apart, so damage in one does
/// not hide the others.
class ListDocument
{
public:
    /// Gives nothing if the text has no such list.
    [[nodiscard]] static tl::expected<std::optional<ListDocument>, Limit>
    find(const wire::SharedBuffer &text);

    [[nodiscard]] const wire::SharedBuffer &owner() const { return m_text; }
    [[nodiscard]] std::string_view text() const { return m_text->view(); }
    [[nodiscard]] bool isBare() const { return m_bare; }
    [[nodiscard]] bool isCutOff() const { return !m_list.close; }
    [[nodiscard]] const wire::ListLayout &list() const { return m_list; }
    /// The object around the list, with the list emptied. Null if it is bare or damaged.
    [[nodiscard]] const wire::JsonNode *header() const { return m_header ? &*m_header : nullptr; }
    [[nodiscard]] const wire::SharedBuffer &headerOwner() const { return m_frame; }
    /// Where a part of header() lies in the text.
    [[nodiscard]] ByteRange headerRange(std::string_view part) const;

    /// Visits every entry, and reports all that is wrong with the text as JSON.
    [[nodiscard]] tl::expected<void, Interrupted>
    read(InspectionBuilder &builder, const Progress &progress, const EntryVisitor &visit) const;

    /// Whether the list is the whole of a JSON text, or a member of one, or the text is damaged.
    [[nodiscard]] bool isAtTopLevel() const
    {
        return m_header || m_bare || !wire::checkJson(text().substr(m_start));
    }

    /// Reports a header's shape. A cut-off file is not blamed for the keys that it lost.
    void reportHeaderFaults(InspectionBuilder &builder,
                            std::span<const wire::ShapeFault> faults) const;

    /// Notes the first byte at which the text around the entries is not as a writer lays it out:
    /// `opening`, the list with no white space, then `closing`.
    [[nodiscard]] std::optional<std::size_t> firstLayoutDifference(std::string_view opening,
                                                                   std::string_view closing) const;

private:
    ListDocument(wire::SharedBuffer text, wire::ListLayout list);

    wire::SharedBuffer m_text;
    wire::ListLayout m_list;
    std::size_t m_start; ///< After any byte order mark.
    bool m_bare;
    wire::SharedBuffer m_frame; ///< The text without the entries.
    std::optional<wire::JsonNode> m_header;
    std::optional<wire::JsonFault> m_frameFault;
};

/// The finding for a fault at `offset` in `text`.
[[nodiscard]] Finding jsonFinding(wire::JsonFault::Kind kind, std::string_view text,
                                  std::size_t offset);

/// The finding for a fault in an entry. `range` is where the fault's text lies.
[[nodiscard]] Finding entryShapeFinding(const wire::ShapeFault &fault, EntryIndex entry,
                                        ByteRange range);

/// Where two texts first differ, if they do.
[[nodiscard]] std::optional<std::size_t> firstDifference(std::string_view a, std::string_view b);

} // namespace turnscope::audit
