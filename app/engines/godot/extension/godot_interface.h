#pragma once

// The few parts of Godot's GDExtension interface that the extension uses, as of Godot 4.2. A test
// compares them with the header that Godot writes.

#include <cstdint>

namespace dabble::godot {

// NOLINTBEGIN(performance-enum-size): Godot's are as wide as an int
enum class VariantType : std::int32_t {
    Nil = 0,
    Bool = 1,
    Int = 2,
    Float = 3,
    String = 4,
    StringName = 21,
    Array = 28,
    PackedByteArray = 29,
    PackedVector2Array = 35,
};

enum class CallStatus : std::int32_t {
    Ok = 0,
    InvalidArgument = 2,
    TooManyArguments = 3,
    TooFewArguments = 4
};
// NOLINTEND(performance-enum-size)

inline constexpr std::int32_t sceneLevel = 2;
inline constexpr std::uint32_t variadicMethod = 16;
inline constexpr std::uint32_t staticMethod = 32;
/// Godot tells versions of a method apart by a hash of its signature.
inline constexpr std::int64_t sizeHash = 3173160232;
inline constexpr std::int64_t resizeHash = 848867239;

struct CallError {
    CallStatus status;
    std::int32_t argument;
    std::int32_t expected;
};

struct PropertyInfo {
    VariantType type;
    void* name;
    void* className;
    std::uint32_t hint;
    void* hintText;
    std::uint32_t usage;
};

using MethodCall = void (*)(void* data, void* instance, const void* const* arguments,
                            std::int64_t count, void* result, CallError* error);

struct MethodInfo {
    void* name;
    void* data;
    MethodCall call;
    void* pointerCall;
    std::uint32_t flags;
    std::uint8_t hasResult;
    PropertyInfo* result;
    std::int32_t resultMetadata;
    std::uint32_t argumentCount;
    PropertyInfo* arguments;
    std::int32_t* argumentMetadata;
    std::uint32_t defaultCount;
    void** defaults;
};

struct ClassInfo {
    std::uint8_t isVirtual;
    std::uint8_t isAbstract;
    std::uint8_t isExposed;
    void* forInstances[19]; // NOLINT(modernize-avoid-c-arrays): a class with no instances has none
};

struct Initialization {
    std::int32_t firstLevel;
    void* data;
    void (*initialize)(void* data, std::int32_t level);
    void (*deinitialize)(void* data, std::int32_t level);
};

using AnyFunction = void (*)();
using GetFunction = AnyFunction (*)(const char* name);
using Conversion = void (*)(void* to, void* from);
using Constructor = void (*)(void* value, const void* const* arguments);
using Destructor = void (*)(void* value);
using BuiltinMethod = void (*)(void* value, const void* const* arguments, void* result,
                               std::int32_t count);

/// Calls `F(Godot's name, our name, result, parameters)` for each function.
#define DABBLE_GODOT_FUNCTIONS(F)                                                                  \
    F(print_error, printError, void,                                                               \
      (const char*, const char*, const char*, std::int32_t, std::uint8_t))                         \
    F(variant_get_type, typeOfVariant, VariantType, (const void*))                                 \
    F(get_variant_from_type_constructor, toVariant, Conversion, (VariantType))                     \
    F(get_variant_to_type_constructor, fromVariant, Conversion, (VariantType))                     \
    F(variant_get_ptr_constructor, constructorOf, Constructor, (VariantType, std::int32_t))        \
    F(variant_get_ptr_destructor, destructorOf, Destructor, (VariantType))                         \
    F(variant_get_ptr_builtin_method, methodOf, BuiltinMethod,                                     \
      (VariantType, const void*, std::int64_t))                                                    \
    F(string_new_with_utf8_chars, newString, void, (void*, const char*))                           \
    F(string_name_new_with_utf8_chars, newStringName, void, (void*, const char*))                  \
    F(string_to_utf8_chars, readString, std::int64_t, (const void*, char*, std::int64_t))          \
    F(array_operator_index, itemOfArray, void*, (void*, std::int64_t))                             \
    F(packed_byte_array_operator_index, byteOf, std::uint8_t*, (void*, std::int64_t))              \
    F(packed_byte_array_operator_index_const, constByteOf, const std::uint8_t*,                    \
      (const void*, std::int64_t))                                                                 \
    F(packed_vector2_array_operator_index, vectorOf, void*, (void*, std::int64_t))                 \
    F(classdb_register_extension_class2, addClass, void,                                           \
      (void*, const void*, const void*, const ClassInfo*))                                         \
    F(classdb_register_extension_class_method, addMethod, void,                                    \
      (void*, const void*, const MethodInfo*))                                                     \
    F(classdb_unregister_extension_class, removeClass, void, (void*, const void*))

struct Functions {
// NOLINTNEXTLINE(bugprone-macro-parentheses): they are types and names
#define DABBLE_DECLARE(theirs, ours, Result, parameters) Result(*ours) parameters = nullptr;
    DABBLE_GODOT_FUNCTIONS(DABBLE_DECLARE)
#undef DABBLE_DECLARE
};

} // namespace dabble::godot
