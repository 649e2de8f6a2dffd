#include "core/audit/file_audit.h"

#include "core/audit/rules.h"

namespace turnscope::audit {
namespace {

/// What a journal says of itself under this name.
std::string factOf(const Inspection &journal, std::string_view key)
{
    Facts facts = {{"invocation", journal.invocation},
                   {"chain", journal.chain},
                   {"state", journal.state},
                   {"committed", journal.committed()}};
    facts.insert(facts.end(), journal.receipt.begin(), journal.receipt.end());
    facts.insert(facts.end(), journal.header.begin(), journal.header.end());
    const Fact *fact = findFact(facts, key);
    return fact != nullptr ? fact->json() : "null";
}

} // namespace

void FileAudit::finishHeader(wire::MemberReader &members,
                             std::vector<wire::ShapeFault> &faults) const
{
    if (const auto entries = members.require("entries"); entries && !entries->isArray())
        members.reject(wire::ShapeFault::Kind::BadValue, "entries", "[...]", entries->raw);
    members.finish();
    document.reportHeaderFaults(builder, faults);
}

void FileAudit::report(Finding finding) const
{
    if (const wire::JsonValue *value =
            document.header() != nullptr ? document.header()->find(finding.key) : nullptr)
        finding.range = document.headerRange(value->raw);
    finding.entry.reset();
    builder.report(std::move(finding));
}

bool FileAudit::expect(const Rule &rule, std::string_view key, const std::string &wanted,
                       const std::string &found) const
{
    if (wanted != found)
        report({&rule, std::nullopt, std::string(key), wanted, found});
    return wanted == found;
}

bool FileAudit::expectIdentity(std::string_view key, const std::string &named) const
{
    const auto wanted = expected.identity();
    return !wanted || expect(rules::otherInvocation, key, wanted->toString(), named);
}

void FileAudit::requireEntries() const
{
    if (document.list().items.empty() && !document.isCutOff())
        builder.report({.rule = &rules::noEntries, .range = {document.list().start - 1, 1}});
}

Check::Result FileAudit::checkChain(const std::optional<std::string> &stored,
                                    const std::optional<std::string> &computed) const
{
    if (!stored || !computed || document.isCutOff())
        return Check::Result::NotChecked;
    if (stored == computed)
        return Check::Result::Passed;
    if (builder.anyEntryChanged()) // That finding says where the change is, which the chain cannot.
        builder.refuse(rules::chainMismatch);
    else
        expect(rules::chainMismatch, "chain", *computed, *stored);
    return Check::Result::Failed;
}

void FileAudit::checkLayout(std::string_view opening, const EntryRecorder &entries,
                            std::size_t maxBytes) const
{
    const std::string_view closing = document.isBare() ? "\n" : "}\n";
    const std::size_t canonicalBytes =
        opening.size() + 1 + entries.canonicalBytes() + closing.size();
    if (canonicalBytes > maxBytes)
        builder.report({&rules::fileTooLarge,
                        std::nullopt,
                        {},
                        std::to_string(maxBytes),
                        std::to_string(canonicalBytes)});
    else if (document.text().size() > maxBytes)
        builder.refuse(rules::fileTooLarge);

    auto offset = document.firstLayoutDifference(opening, closing);
    if (const auto inEntry = entries.firstNonCanonicalByte())
        offset = std::min(*inEntry, offset.value_or(*inEntry));
    if (offset && builder.ok())
        builder.report({.rule = &rules::notCanonical, .range = {*offset, 0}});
    else if (offset)
        builder.refuse(rules::notCanonical);
}

void FileAudit::checkHead(const std::optional<Head> &reached) const
{
    if (expected.head && reached != expected.head)
        builder.report({.rule = &rules::headMismatch,
                        .expected = expected.head->toString(),
                        .found = reached ? reached->toString() : "0"});
}

Check FileAudit::checkPredecessor(std::string_view key, std::span<const Fact> claims) const
{
    if (!expected.predecessor)
        return {"predecessor", Check::Result::NotChecked};
    for (const Fact &claim : claims) {
        if (const std::string actual = factOf(*expected.predecessor, claim.key);
            actual != claim.json()) {
            report({&rules::predecessorMismatch, std::nullopt, std::string(key),
                    std::string(claim.key) + ' ' + claim.json(), actual});
            return {"predecessor", Check::Result::Failed};
        }
    }
    return {"predecessor", Check::Result::Passed};
}

} // namespace turnscope::audit
