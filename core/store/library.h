#pragma once

#include "core/store/workspace.h"
#include "core/wire/record.h"

/// The index of the journals in a reviewer's folders. Paths are canonical.
namespace turnscope::store {

struct Spending {
    std::string unit; ///< A budget's name, or for money its currency.
    std::uint8_t exponent = 0;
    std::int64_t amount = 0;
    static constexpr auto fields = std::tuple{wire::Field{"unit", &Spending::unit},
                                              wire::Field{"exponent", &Spending::exponent},
                                              wire::Field{"amount", &Spending::amount}};
};

/// A history that had been marked when a journal was read, and that the journal is or starts with.
struct Relative {
    std::string head;
    bool same = false;
    static constexpr auto fields =
        std::tuple{wire::Field{"head", &Relative::head}, wire::Field{"same", &Relative::same}};
};

/// A journal as the library lists it. The texts are in the language of the scan.
struct Summary {
    std::string format;
    std::string outcome;
    std::string why;
    std::string cause; ///< What `why` has in common with other journals that ended the same way.
    std::string verdict;
    std::vector<std::string> rules;
    std::uint64_t turns = 0;
    std::vector<Spending> spending;
    std::string invocation;
    std::string head;
    wire::Omittable<std::vector<Relative>> relatives = {};
    static constexpr auto fields = std::tuple{wire::Field{"format", &Summary::format},
                                              wire::Field{"outcome", &Summary::outcome},
                                              wire::Field{"why", &Summary::why},
                                              wire::Field{"cause", &Summary::cause},
                                              wire::Field{"verdict", &Summary::verdict},
                                              wire::Field{"rules", &Summary::rules},
                                              wire::Field{"turns", &Summary::turns},
                                              wire::Field{"spending", &Summary::spending},
                                              wire::Field{"invocation", &Summary::invocation},
                                              wire::Field{"head", &Summary::head},
                                              wire::Field{"relatives", &Summary::relatives}};
};

struct IndexedFile {
    Path path;
    std::string stamp;              ///< Changes whenever the file does.
    std::optional<Summary> summary; ///< None if it is no journal.
    std::vector<std::pair<EntryIndex, std::string>> texts = {};
    std::vector<std::pair<EntryIndex, wire::Digest>> digests = {};
};

struct Hit {
    Path file;
    EntryIndex entry;
    std::string excerpt;
};

class Library
{
public:
    /// `workspace` must outlive it.
    explicit Library(Workspace &workspace) : m_workspace(workspace) {}

    [[nodiscard]] std::vector<Path> folders();
    void addFolder(const Path &folder);
    /// Also erases the text of its files, unless another folder holds them too. Returns whether it
    /// was in the library.
    bool removeFolder(const Path &folder);
    /// Forgets the files that no folder holds, as a removal that was cut short leaves them.
    void forgetStrays();
    /// The stamp of the file that was read longest ago, or nothing if there is none.
    [[nodiscard]] std::string oldestStamp();

    /// The stamp of each indexed file in a folder and below it, by path.
    [[nodiscard]] std::map<std::string, std::string> stampsIn(const Path &folder);
    /// It belongs in a Transaction.
    void store(const IndexedFile &file);
    /// Works in short transactions.
    void forget(std::span<const std::string> files);
    /// The next scan reads it again.
    void markStale(const Path &file);

    /// In the order of their paths. A negative `maxRows` is no limit.
    [[nodiscard]] std::vector<std::pair<Path, Summary>> journals(std::int64_t maxRows = -1);
    /// Entries that hold every term. Terms that are a digest, or 8 or more of its first digits,
    /// also find that. A term is only ever text, never query syntax.
    [[nodiscard]] std::vector<Hit> search(std::span<const std::string> terms, std::int64_t maxHits);

private:
    void erase(const Path &file);
    void eraseDeletedWords();

    Workspace &m_workspace;
};

} // namespace turnscope::store
