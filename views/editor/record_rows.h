#pragma once

#include "core/wire/record.h"
#include "models/wording/choice_phrases.h"
#include "models/wording/setting_phrases.h"
#include "views/editor/form.h"

#include <QLineEdit>

/// Rows for each member of a record, so that a route's settings need no form of their own.
namespace turnscope::views {

template <wire::Record Type>
void addRecord(Form &form, const std::string &prefix, Type &record, const Type &defaults = {});

template <NamedEnum Enum>
QStringList choicesOf()
{
    QStringList names;
    for (std::size_t number = 0; number < wireNames(Enum{}).size(); ++number)
        names += wording::choiceLabel(static_cast<Enum>(number));
    return names;
}

/// A list is typed on one line, with commas between its items.
template <class Item>
void addList(Form &form, const char *name, const QString &label, std::vector<Item> &items)
{
    QStringList texts;
    for (const Item &item : items) {
        if constexpr (NamedEnum<Item>)
            texts += wording::ascii(nameOf(item));
        else
            texts += QString::fromStdString(item);
    }
    QString mistake;
    if constexpr (NamedEnum<Item>)
        mistake = Form::tr("“%1” takes any of: %2.")
                      .arg(label, wording::ascii(joinNames(wireNames(Item{}))));
    form.addLine(name, label, texts.join(u", "), mistake,
                 [&items](const QString &typed) {
                     items.clear();
                     for (const QString &part : typed.split(u',')) {
                         const std::string text = part.trimmed().toStdString();
                         if constexpr (NamedEnum<Item>) {
                             if (!text.empty() && !fromName<Item>(text))
                                 return false;
                             if (!text.empty())
                                 items.push_back(*fromName<Item>(text));
                         } else if (!text.empty()) {
                             items.push_back(text);
                         }
                     }
                     return true;
                 })
        ->setPlaceholderText(Form::tr("None; put commas between several"));
}

template <class Value>
void addOptional(Form &form, const char *name, const QString &label, std::optional<Value> &value)
{
    if constexpr (NamedEnum<Value>) {
        form.addChoice(name, label, QStringList(Form::tr("None")) + choicesOf<Value>(),
                       value ? static_cast<int>(*value) + 1 : 0, [&value](int index) {
                           value = index > 0 ? std::optional(static_cast<Value>(index - 1))
                                             : std::nullopt;
                       });
    } else if constexpr (std::is_integral_v<Value>) {
        form.addNumber(name, label, value, Form::tr("Not set"));
    } else {
        form.addLine(name, label, QString::fromStdString(value.value_or("")), {},
                     [&value](const QString &text) {
                         value = text.isEmpty() ? std::nullopt : std::optional(text.toStdString());
                         return true;
                     })
            ->setPlaceholderText(Form::tr("Not set"));
    }
}

template <class Value>
void addMember(Form &form, const std::string &name, const QString &label, Value &value,
               const Value &usual)
{
    if constexpr (wire::Record<Value>) {
        form.addHeading(label);
        addRecord(form, name + '.', value, usual);
        form.addHeading({});
    } else if constexpr (wire::isA<Value, std::vector>) {
        addList(form, name.c_str(), label, value);
    } else if constexpr (wire::isA<Value, std::optional>) {
        addOptional(form, name.c_str(), label, value);
    } else if constexpr (NamedEnum<Value>) {
        form.addChoice(name.c_str(), label, choicesOf<Value>(), static_cast<int>(value),
                       [&value](int index) { value = static_cast<Value>(index); });
    } else if constexpr (std::is_integral_v<Value>) {
        usual == std::numeric_limits<Value>::max() ? form.addLimit(name.c_str(), label, value)
                                                   : form.addNumber(name.c_str(), label, value);
    } else {
        form.addText(name.c_str(), label, value);
    }
}

/// Each row's editor is named by `prefix` and its key. `record` must outlive the form.
template <wire::Record Type>
void addRecord(Form &form, const std::string &prefix, Type &record, const Type &defaults)
{
    std::apply(
        [&](const auto &...field) {
            (addMember(form, prefix + std::string(field.key), wording::settingLabel(field.key),
                       record.*field.member, defaults.*field.member),
             ...);
        },
        Type::fields);
}

} // namespace turnscope::views
