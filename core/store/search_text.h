#pragma once

#include <span>
#include <string>

/// SQLite's tokenizer takes a run of Chinese, Japanese or Thai for one word. With the characters
/// set apart, and searched for as a phrase, any word inside such a run is found.
namespace turnscope::store {

[[nodiscard]] std::string separateCharacters(std::string_view text);
[[nodiscard]] std::string joinCharacters(std::string text);

/// A full-text query for all of the terms, each as a quoted phrase.
[[nodiscard]] std::string phraseQuery(std::span<const std::string> terms);

} // namespace turnscope::store
