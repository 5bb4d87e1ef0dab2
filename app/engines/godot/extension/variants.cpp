#include "app/engines/godot/extension/variants.h"

#include <algorithm>

namespace dabble::godot {
namespace {

template <class T> T plainIn(VariantType type, const void* variant) {
    T value{};
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): Godot only reads it
    functions.fromVariant(type)(&value, const_cast<void*>(variant));
    return value;
}

} // namespace

Functions functions;

Builtin::Builtin(VariantType type, std::int64_t size) : m_type(type) {
    functions.constructorOf(type, 0)(data(), nullptr);
    const void* const argument = &size;
    std::int64_t status = 0;
    functions.methodOf(type, Builtin(VariantType::StringName, "resize").data(),
                       resizeHash)(data(), &argument, &status, 1);
    if (status != 0)
        throw std::bad_alloc();
}

Builtin::Builtin(VariantType type, const char* text) : m_type(type) {
    (type == VariantType::String ? functions.newString : functions.newStringName)(data(), text);
}

Builtin::Builtin(VariantType type, const void* variant) : m_type(type) {
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): Godot only reads it
    functions.fromVariant(type)(data(), const_cast<void*>(variant));
}

Builtin::~Builtin() {
    functions.destructorOf(m_type)(data());
}

std::int64_t Builtin::size() {
    std::int64_t count = 0;
    functions.methodOf(m_type, Builtin(VariantType::StringName, "size").data(),
                       sizeHash)(data(), nullptr, &count, 0);
    return count;
}

double numberIn(const void* variant) {
    const VariantType type = functions.typeOfVariant(variant);
    if (type == VariantType::Float)
        return plainIn<double>(type, variant);
    return type == VariantType::Int ? static_cast<double>(plainIn<std::int64_t>(type, variant))
                                    : plainIn<std::uint8_t>(type, variant);
}

std::string textIn(const void* variant) {
    Builtin string(VariantType::String, variant);
    std::string text(static_cast<std::size_t>(functions.readString(string.data(), nullptr, 0)),
                     ' ');
    functions.readString(string.data(), text.data(), std::ssize(text));
    return text;
}

void store(void* variant, bool flag) {
    std::uint8_t byte = flag ? 1 : 0;
    functions.toVariant(VariantType::Bool)(variant, &byte);
}

void store(void* variant, std::int64_t whole) {
    functions.toVariant(VariantType::Int)(variant, &whole);
}

void store(void* variant, double number) {
    functions.toVariant(VariantType::Float)(variant, &number);
}

void store(void* variant, const char* text) {
    Builtin(VariantType::String, text ? text : "").storeIn(variant);
}

void store(void* variant, std::span<const std::uint8_t> bytes) {
    Builtin array(VariantType::PackedByteArray, std::int64_t{std::ssize(bytes)});
    if (!bytes.empty())
        std::copy(bytes.begin(), bytes.end(), functions.byteOf(array.data(), 0));
    array.storeIn(variant);
}

} // namespace dabble::godot
