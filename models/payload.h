#pragma once

#include "models/documents/document.h"

namespace turnscope::models {

/// The bytes behind a selection, laid out one way and cut into pages small enough to show at once.
/// Making one may be slow; asking for a page is not.
///
/// The bytes are the entry's payload if it has one, or else the entry's own text. With no entry
/// selected they are the whole file.
class Payload
{
    Q_DECLARE_TR_FUNCTIONS(Payload)

public:
    enum class Mode { Json, Text, Hex, Wire };

    struct Page {
        QString text;
        qsizetype highlightStart = 0;
        qsizetype highlightEnd = 0;
    };

    Payload(audit::SharedInspection inspection, const Selection &selection, Mode mode);
    Payload(const Payload &) = delete;
    Payload &operator=(const Payload &) = delete;
    ~Payload() = default;

    [[nodiscard]] std::size_t pageCount() const { return m_pageStarts.size(); }
    /// The page with the highlight, or the first.
    [[nodiscard]] std::size_t openingPage() const;
    [[nodiscard]] Page page(std::size_t index) const;
    [[nodiscard]] bool isJson() const { return m_isJson; }
    /// What is shown, and why if it is not what was asked for.
    [[nodiscard]] const QString &caption() const { return m_caption; }

    /// Exactly as stored, for saving.
    [[nodiscard]] BytesView bytes() const { return m_bytes; }
    /// All the pages, with text that is UTF-8 left unescaped, for the clipboard.
    [[nodiscard]] QString wholeText() const;

private:
    void indent();
    void paginate();

    audit::SharedInspection m_inspection;
    Mode m_mode;
    wire::Buffer m_decoded;
    BytesView m_bytes;
    std::string m_indented;
    BytesView m_shown;
    wording::Charset m_charset = wording::Charset::Utf8;
    bool m_isJson = false;
    QString m_caption;
    std::optional<ByteRange> m_highlight;
    std::vector<std::size_t> m_pageStarts;
};

} // namespace turnscope::models
