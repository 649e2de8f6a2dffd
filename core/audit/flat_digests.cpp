#include "core/audit/flat_digests.h"

namespace turnscope::audit {

FlatDigests::FlatDigests(std::string_view opening, const Digest &invocation,
                         const std::optional<Head> &expected)
    : m_expectedEntries(expected ? expected->entries : 0),
      m_hashing([this](std::string_view entry) { consume(entry); })
{
    m_chain.add(opening);
    m_head.add(std::string("turnscope.head.v1") + '\0' + invocation.toString());
}

void FlatDigests::consume(std::string_view entry)
{
    if (m_entries++ > 0)
        m_chain.add(",");
    m_chain.add(entry);
    m_head.add(entry);
    if (m_entries == m_expectedEntries)
        m_reached = Head{m_entries, m_head.digest()};
}

FlatDigests::Result FlatDigests::finish(std::string_view closing)
{
    m_hashing.drain();
    m_chain.add(closing);
    const auto head =
        m_entries > 0 ? std::optional(Head{m_entries, m_head.digest()}) : std::nullopt;
    return {m_chain.digest(), head, m_reached ? m_reached : head};
}

} // namespace turnscope::audit
