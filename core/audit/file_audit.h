#pragma once

#include "core/audit/entry_recorder.h"

namespace turnscope::audit {

/// One file being audited, with the checks on a file as a whole that the formats share.
struct FileAudit {
    const ListDocument &document;
    InspectionBuilder &builder;
    const Expectations &expected;
    const Progress &progress;

    /// Reads the members beside `entries`. Gives nothing if any is missing or damaged.
    template <wire::Record Header>
    [[nodiscard]] std::optional<Header> readHeader() const
    {
        if (document.header() == nullptr)
            return std::nullopt;
        std::vector<wire::ShapeFault> faults;
        wire::MemberReader members(*document.header(), document.headerOwner(), faults);
        Header header;
        const bool whole = members.readFields(header);
        finishHeader(members, faults);
        return whole ? std::optional(std::move(header)) : std::nullopt;
    }
    /// Asks for `entries`, and reports every fault of the header.
    void finishHeader(wire::MemberReader &members, std::vector<wire::ShapeFault> &faults) const;

    /// Gives each entry to `entries.add()`.
    template <class Entries>
    [[nodiscard]] tl::expected<void, Interrupted> readEntries(Entries &entries) const
    {
        const wire::TextOwner owner = document.owner();
        return document.read(builder, progress, [&](ByteRange range, const wire::JsonNode *node) {
            entries.add({document.text().substr(range.offset, range.length), range.offset, node},
                        owner);
        });
    }

    /// Reports a finding at the header's member with its key.
    void report(Finding finding) const;
    /// Reports the member unless it is as expected. Returns whether it is.
    bool expect(const Rule &rule, std::string_view key, const std::string &wanted,
                const std::string &found) const; // NOLINT(modernize-use-nodiscard)
    /// Holds the identity that the header names to the one expected, if one is.
    bool expectIdentity(std::string_view key,
                        const std::string &named) const; // NOLINT(modernize-use-nodiscard)
    void requireEntries() const;

    [[nodiscard]] Check::Result checkChain(const std::optional<std::string> &stored,
                                           const std::optional<std::string> &computed) const;
    /// `opening` is the canonical text before the list.
    void checkLayout(std::string_view opening, const EntryRecorder &entries,
                     std::size_t maxBytes = maxFileBytes) const;
    template <wire::Record Header>
    void checkLayout(const Header &header, const EntryRecorder &entries,
                     std::size_t maxBytes = maxFileBytes) const
    {
        wire::Buffer opening;
        wire::JsonWriter json(opening);
        wire::writeFields(json.beginObject(), header);
        json.key("entries");
        checkLayout(opening.view(), entries, maxBytes);
    }
    /// `reached` is the file's head at the expected length, or its last one if it is shorter.
    void checkHead(const std::optional<Head> &reached) const;
    /// Compares what a hand-off says of its predecessor with that journal, if it was given.
    [[nodiscard]] Check checkPredecessor(std::string_view key, std::span<const Fact> claims) const;
};

using FormatReader = tl::expected<Inspection, Interrupted>(const FileAudit &file);

} // namespace turnscope::audit
