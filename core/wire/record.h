#pragma once

#include "core/wire/codec.h"

#include <span>
#include <tuple>

/// A record is a struct that lists its members once, in wire order, as
/// `static constexpr auto fields = std::tuple{Field{"key", &Struct::member}, ...}`.
/// Reading, writing and the description that views use all derive from that list.
///
/// A member is a type with a Codec, another record, a std::vector, a std::optional (which is null
/// when it has no value), an Omittable or an Observed.
namespace turnscope::wire {

template <class Owner, class Value>
struct Field {
    using Type = Value;
    std::string_view key;
    Value Owner::*member;
};
template <class Owner, class Value>
Field(const char *, Value Owner::*) -> Field<Owner, Value>;

template <class Type>
concept Record = requires { Type::fields; };

/// A member that is left out when it has no value.
template <class Value>
struct Omittable : std::optional<Value> {
    using std::optional<Value>::optional;
    [[nodiscard]] const std::optional<Value> &plain() const { return *this; }
};

/// `{"kind":"unknown"}`, or `{"kind":"observed", ...}` with a record's members.
template <class Value>
struct Observed : std::optional<Value> {
    using std::optional<Value>::optional;
};

enum class Knowledge { Unknown, Observed };
constexpr auto wireNames(Knowledge /*tag*/)
{
    return nameList("unknown", "observed");
}

template <class Type, template <class...> class Template>
inline constexpr bool isA = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool isA<Template<Arguments...>, Template> = true;

struct FieldInfo {
    std::string_view key;
    FieldType type;
};

template <class Value>
constexpr FieldType fieldTypeOf()
{
    if constexpr (isA<Value, std::optional> || isA<Value, Omittable>)
        return fieldTypeOf<typename Value::value_type>();
    else if constexpr (Record<Value> || isA<Value, Observed> || isA<Value, std::vector>)
        return FieldType::Composite;
    else
        return Codec<Value>::type;
}

template <Record Type>
inline constexpr auto fieldInfos = std::apply(
    []<class... Fields>(const Fields &...field) {
        return std::array<FieldInfo, sizeof...(Fields)>{
            FieldInfo{field.key, fieldTypeOf<typename Fields::Type>()}...};
    },
    Type::fields);

template <class Value>
void writeValue(JsonWriter &json, const Value &value);

template <Record Type>
void writeFields(JsonWriter &json, const Type &record)
{
    [[maybe_unused]] const auto write = [&]<class Value>(std::string_view key, const Value &value) {
        if constexpr (!isA<Value, Omittable>)
            writeValue(json.key(key), value);
        else if (value)
            writeValue(json.key(key), *value);
    };
    std::apply([&](const auto &...field) { (write(field.key, record.*field.member), ...); },
               Type::fields);
}

template <class Value>
void writeValue(JsonWriter &json, const Value &value)
{
    if constexpr (NamedEnum<Value>) {
        json.plain(nameOf(value));
    } else if constexpr (Record<Value>) {
        writeFields(json.beginObject(), value);
        json.endObject();
    } else if constexpr (isA<Value, Observed>) {
        writeValue(json.beginObject().key("kind"),
                   value ? Knowledge::Observed : Knowledge::Unknown);
        if (value)
            writeFields(json, *value);
        json.endObject();
    } else if constexpr (isA<Value, std::optional>) {
        value ? writeValue(json, *value) : void(json.value(std::nullopt));
    } else if constexpr (isA<Value, std::vector>) {
        json.beginArray();
        for (const auto &item : value)
            writeValue(json, item);
        json.endArray();
    } else if constexpr (requires { Codec<Value>::write(json, value); }) {
        Codec<Value>::write(json, value);
    } else {
        json.value(value);
    }
}

/// The canonical text of the object whose members `fill` writes.
template <class Fill>
std::string objectText(Fill fill)
{
    Buffer text;
    JsonWriter json(text);
    fill(json.beginObject());
    json.endObject();
    return std::string(text.view());
}

/// A record's canonical text, with `schema` as its first member if one is given.
template <Record Type>
std::string recordText(const Type &record, std::string_view schema = {})
{
    return objectText([&](JsonWriter &json) {
        writeFields(schema.empty() ? json : json.member("schema", schema), record);
    });
}

/// An object does not have the keys and values that it should.
struct ShapeFault {
    enum class Kind { NotAnObject, UnknownKind, MissingKey, UnknownKey, RepeatedKey, BadValue };
    Kind kind;
    std::string key;
    std::string expected;
    std::string_view found; ///< The offending part of the text.
};

/// Hands out an object's members by key and notes every way in which they fall short.
/// Of a repeated key the last counts, as in the reference.
class MemberReader
{
public:
    MemberReader(const JsonNode &object, TextOwner owner, std::vector<ShapeFault> &faults);

    /// The member, or nothing if it is absent, which is not a fault.
    std::optional<JsonValue> find(std::string_view key);
    std::optional<JsonValue> require(std::string_view key);

    template <class Value>
    std::optional<Value> read(std::string_view key, JsonValue value);
    template <class Value>
    std::optional<Value> require(std::string_view key)
    {
        const auto value = require(key);
        return value ? read<Value>(key, *value) : std::nullopt;
    }

    /// Fills `record`, and `sources` with each field's text (empty where it is missing or wrong).
    template <Record Type>
    bool readFields(Type &record, std::vector<JsonValue> *sources = nullptr)
    {
        return std::apply(
            [&](const auto &...field) {
                return (int{readField(field.key, record.*field.member, sources)} & ... & 1) != 0;
            },
            Type::fields);
    }

    /// Reports the members that nobody asked for, as unknown or repeated.
    void finish();

    void reject(ShapeFault::Kind kind, std::string_view key, std::string expected,
                std::string_view found);

private:
    static constexpr std::size_t maxKeys = 32;

    template <class Value>
    bool readField(std::string_view key, Value &target, std::vector<JsonValue> *sources)
    {
        const auto source = isA<Value, Omittable> ? find(key) : require(key);
        auto value = source ? read<Value>(key, *source) : std::nullopt;
        if (sources != nullptr)
            sources->push_back(value ? *source : JsonValue());
        if (!value)
            return !source && isA<Value, Omittable>;
        target = std::move(*value);
        return true;
    }
    template <class Value>
    std::optional<Value> readObject(JsonValue object);
    template <class Value>
    std::optional<Value> readArray(std::string_view key, JsonValue array);

    const JsonNode &m_object;
    TextOwner m_owner;
    std::vector<ShapeFault> &m_faults;
    bool m_escapedKeys;
    std::array<std::string_view, maxKeys> m_asked;
    std::size_t m_askedCount = 0;
    std::size_t m_foundCount = 0;
};

template <class Value>
std::optional<Value> MemberReader::read(std::string_view key, JsonValue value)
{
    std::optional<Value> result;
    if constexpr (isA<Value, std::optional> || isA<Value, Omittable>) {
        if (isA<Value, std::optional> && value.isNull())
            result.emplace();
        else if (auto inner = read<typename Value::value_type>(key, value))
            result.emplace(std::move(*inner));
    } else if constexpr (Record<Value> || isA<Value, Observed>) {
        if (value.isObject())
            return readObject<Value>(value);
        reject(ShapeFault::Kind::BadValue, key, "{...}", value.raw);
    } else if constexpr (isA<Value, std::vector>) {
        if (value.isArray())
            return readArray<Value>(key, value);
        reject(ShapeFault::Kind::BadValue, key, "[...]", value.raw);
    } else {
        result = Codec<Value>::read(value, m_owner);
        if (!result)
            reject(ShapeFault::Kind::BadValue, key, Codec<Value>::expected(), value.raw);
    }
    return result;
}

template <class Value>
std::optional<Value> MemberReader::readObject(JsonValue object)
{
    const JsonNode node = expand(object);
    MemberReader members(node, m_owner, m_faults);
    std::optional<Value> result(std::in_place);
    bool whole = true;
    if constexpr (Record<Value>) {
        whole = members.readFields(*result);
    } else {
        const auto kind = members.require<Knowledge>("kind");
        whole = kind == Knowledge::Unknown || (kind && members.readFields(result->emplace()));
    }
    members.finish();
    if (!whole)
        result.reset();
    return result;
}

template <class Value>
std::optional<Value> MemberReader::readArray(std::string_view key, JsonValue array)
{
    Value items;
    for (const JsonMember &member : expand(array).members) {
        auto item = read<typename Value::value_type>(key, member.value);
        if (!item)
            return std::nullopt;
        items.push_back(std::move(*item));
    }
    return items;
}

/// Reads a whole JSON text as a record. Its bytes members keep the text alive.
template <Record Type>
std::optional<Type> parseRecord(std::string_view json)
{
    const SharedBuffer text = share(Buffer(json));
    JsonNode node;
    std::vector<ShapeFault> faults;
    if (!readJson(text->view(), node))
        return std::nullopt;
    auto record = MemberReader(node, text, faults).read<Type>({}, node.value);
    return faults.empty() ? record : std::nullopt;
}

} // namespace turnscope::wire
