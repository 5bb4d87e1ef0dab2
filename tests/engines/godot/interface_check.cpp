// Compiles only if our declarations agree with the header that Godot writes.

#include "app/engines/godot/extension/godot_interface.h"

#include <cstddef>
#include <gdextension_interface.h>
#include <type_traits>

using namespace dabble::godot;

/// Whether two types are passed alike: as pointers, or as numbers of one size.
template <class A, class B>
constexpr bool alike = std::is_pointer_v<A> == std::is_pointer_v<B> && sizeof(A) == sizeof(B);
template <> constexpr bool alike<void, void> = true;
template <class R, class... A, class S, class... B>
constexpr bool alike<R (*)(A...), S (*)(B...)> = alike<R, S> && (alike<A, B> && ...);

#define SAME_FIELD(Ours, ours, Theirs, theirs)                                                     \
    static_assert(offsetof(Ours, ours) == offsetof(Theirs, theirs) &&                              \
                  sizeof(Ours) == sizeof(Theirs) &&                                                \
                  alike<decltype(Ours::ours), decltype(Theirs::theirs)>)

SAME_FIELD(CallError, status, GDExtensionCallError, error);
SAME_FIELD(CallError, argument, GDExtensionCallError, argument);
SAME_FIELD(CallError, expected, GDExtensionCallError, expected);
SAME_FIELD(PropertyInfo, type, GDExtensionPropertyInfo, type);
SAME_FIELD(PropertyInfo, name, GDExtensionPropertyInfo, name);
SAME_FIELD(PropertyInfo, className, GDExtensionPropertyInfo, class_name);
SAME_FIELD(PropertyInfo, hint, GDExtensionPropertyInfo, hint);
SAME_FIELD(PropertyInfo, hintText, GDExtensionPropertyInfo, hint_string);
SAME_FIELD(PropertyInfo, usage, GDExtensionPropertyInfo, usage);
SAME_FIELD(MethodInfo, name, GDExtensionClassMethodInfo, name);
SAME_FIELD(MethodInfo, call, GDExtensionClassMethodInfo, call_func);
SAME_FIELD(MethodInfo, flags, GDExtensionClassMethodInfo, method_flags);
SAME_FIELD(MethodInfo, hasResult, GDExtensionClassMethodInfo, has_return_value);
SAME_FIELD(MethodInfo, result, GDExtensionClassMethodInfo, return_value_info);
SAME_FIELD(MethodInfo, argumentCount, GDExtensionClassMethodInfo, argument_count);
SAME_FIELD(ClassInfo, isAbstract, GDExtensionClassCreationInfo2, is_abstract);
SAME_FIELD(ClassInfo, isExposed, GDExtensionClassCreationInfo2, is_exposed);
SAME_FIELD(Initialization, firstLevel, GDExtensionInitialization, minimum_initialization_level);
SAME_FIELD(Initialization, initialize, GDExtensionInitialization, initialize);
SAME_FIELD(Initialization, deinitialize, GDExtensionInitialization, deinitialize);

static_assert(int(VariantType::Bool) == GDEXTENSION_VARIANT_TYPE_BOOL);
static_assert(int(VariantType::Int) == GDEXTENSION_VARIANT_TYPE_INT);
static_assert(int(VariantType::Float) == GDEXTENSION_VARIANT_TYPE_FLOAT);
static_assert(int(VariantType::String) == GDEXTENSION_VARIANT_TYPE_STRING);
static_assert(int(VariantType::StringName) == GDEXTENSION_VARIANT_TYPE_STRING_NAME);
static_assert(int(VariantType::Array) == GDEXTENSION_VARIANT_TYPE_ARRAY);
static_assert(int(VariantType::PackedByteArray) == GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY);
static_assert(int(VariantType::PackedVector2Array) ==
              GDEXTENSION_VARIANT_TYPE_PACKED_VECTOR2_ARRAY);
static_assert(int(CallStatus::InvalidArgument) == GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT);
static_assert(int(CallStatus::TooManyArguments) == GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS);
static_assert(int(CallStatus::TooFewArguments) == GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS);
static_assert(sceneLevel == GDEXTENSION_INITIALIZATION_SCENE);
static_assert(variadicMethod == GDEXTENSION_METHOD_FLAG_VARARG &&
              staticMethod == GDEXTENSION_METHOD_FLAG_STATIC);
static_assert(sizeHash == SIZE_HASH && resizeHash == RESIZE_HASH);

// The test defines `TYPE_OF_name` as the header's type for each function.
#define SAME_FUNCTION(theirs, ours, Result, parameters)                                            \
    static_assert(alike<decltype(Functions::ours), TYPE_OF_##theirs>);
DABBLE_GODOT_FUNCTIONS(SAME_FUNCTION)
