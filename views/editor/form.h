#pragma once

#include "core/wire/record.h"
#include "models/wording/plain_text.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QWidget>

class QCheckBox;
class QComboBox;
class QPlainTextEdit;

namespace turnscope::views {

/// Edits bytes as text, or as hex where text would not keep them exactly.
class BytesEdit : public QWidget
{
    Q_OBJECT

public:
    explicit BytesEdit(QWidget *parent = nullptr);

    void setBytes(const Bytes &bytes);
    /// Nothing while the hex is not valid.
    [[nodiscard]] std::optional<Bytes> bytes() const;

signals:
    void edited();

private:
    void display(const Bytes &bytes, bool asHex);

    QPlainTextEdit *m_text;
    QCheckBox *m_hex;
    std::optional<Bytes> m_tooLong; ///< Kept as it is, being too long to edit by hand.
};

/// A form whose rows write straight into values that it was given, which must outlive it.
class Form : public QWidget
{
    Q_OBJECT

public:
    explicit Form(QWidget *parent = nullptr);

    /// Each takes a name for the row's editor, by which a program can find it.
    QLineEdit *addText(const char *name, const QString &label, std::string &value);
    BytesEdit *addBytes(const char *name, const QString &label, Bytes &value);
    QComboBox *addChoice(const char *name, const QString &label, const QStringList &choices,
                         int current, const std::function<void(int)> &set);
    void addRow(const QString &label, QWidget *widget) { m_layout->addRow(label, widget); }
    /// Without text, it is a gap.
    void addHeading(const QString &text);
    /// `store` returns whether the text was acceptable, and `mistake` is said if it was not.
    QLineEdit *addLine(const char *name, const QString &label, const QString &text,
                       const QString &mistake, const std::function<bool(const QString &)> &store);
    void setRowVisible(QWidget *editor, bool visible) { m_layout->setRowVisible(editor, visible); }

    /// Numbers are typed as text, because a spin box has only 32 bits.
    template <class Integer>
    QLineEdit *addNumber(const char *name, const QString &label, Integer &value)
    {
        return addLine(name, label, QString::number(value), needsNumber<Integer>(label),
                       [&value](const QString &text) {
                           const auto number = parse<Integer>(text);
                           value = number.value_or(value);
                           return number.has_value();
                       });
    }
    /// Left empty, the number is unset, and `placeholder` says what that means.
    template <class Integer>
    QLineEdit *addNumber(const char *name, const QString &label, std::optional<Integer> &value,
                         const QString &placeholder)
    {
        QLineEdit *edit = addLine(name, label, value ? QString::number(*value) : QString(),
                                  needsNumber<Integer>(label), [&value](const QString &text) {
                                      const auto number = parse<Integer>(text);
                                      const bool acceptable = number || text.trimmed().isEmpty();
                                      value = acceptable ? number : value;
                                      return acceptable;
                                  });
        edit->setPlaceholderText(placeholder);
        return edit;
    }

    /// Left empty, the number is the greatest of its type.
    template <class Integer>
    QLineEdit *addLimit(const char *name, const QString &label, Integer &value)
    {
        constexpr Integer none = std::numeric_limits<Integer>::max();
        QLineEdit *edit = addLine(name, label, value == none ? QString() : QString::number(value),
                                  needsNumber<Integer>(label), [&value](const QString &text) {
                                      const auto number = text.trimmed().isEmpty()
                                                              ? std::numeric_limits<Integer>::max()
                                                              : parse<Integer>(text);
                                      value = number.value_or(value);
                                      return number.has_value();
                                  });
        edit->setPlaceholderText(tr("No limit"));
        return edit;
    }

    /// What is wrong with the first row in use whose text is not a value, if there is one.
    [[nodiscard]] std::optional<QString> mistake() const;

signals:
    void edited();

private:
    template <class Integer>
    static std::optional<Integer> parse(const QString &text)
    {
        return wire::JsonValue{text.trimmed().toStdString()}.integer<Integer>();
    }

    template <class Integer>
    static QString needsNumber(const QString &label)
    {
        return tr("“%1” needs a whole number in the range %2.")
            .arg(label, QString::fromStdString(wire::Codec<Integer>::expected()));
    }
    void judge(QWidget *editor, bool acceptable, const QString &message);

    QFormLayout *m_layout;
    std::map<QWidget *, QString> m_mistakes;
};

} // namespace turnscope::views
