#include "core/journal/chain_builder.h"

#include "core/journal/entry_codec.h"

namespace turnscope::journal {

ChainBuilder::ChainBuilder()
    : m_hashing([this](std::string_view text) {
          m_links.append(
              chainLink(m_links.items().empty() ? nullptr : &m_links.items().back(), text));
      })
{}

std::string_view ChainBuilder::append(const Entry &entry, std::string_view source)
{
    return m_hashing.add(source, [&](wire::Buffer &text) {
        wire::JsonWriter json(text);
        writeEntry(json, std::exchange(m_next, m_next.next()), entry);
    });
}

const wire::Chunks<Digest> &ChainBuilder::links()
{
    m_hashing.drain();
    return m_links.items();
}

} // namespace turnscope::journal
