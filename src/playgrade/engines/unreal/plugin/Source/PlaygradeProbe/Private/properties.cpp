// Reflected properties and functions. Their values stay in the game's own units and axes.
#include "adapter.h"

#include "Modules/ModuleManager.h"
#include "Misc/PackageName.h"
#include "UObject/Package.h"
#include "UObject/StructOnScope.h"
#include "UObject/TextProperty.h"
#include "UObject/UnrealType.h"

namespace playgrade {
namespace {

// The members of a vector, a rotator or the like, in order. Empty for any other property.
TArray<FNumericProperty*> coordinates_of(FProperty* property) {
    TArray<FNumericProperty*> found;
    const FStructProperty* whole = CastField<FStructProperty>(property);
    if (!whole) return found;
    for (TFieldIterator<FProperty> member(whole->Struct); member; ++member) {
        FNumericProperty* number = CastField<FNumericProperty>(*member);
        if (!number || !number->IsFloatingPoint()) return {};
        found.Add(number);
    }
    return found;
}

Json json_of(FProperty* property, void* value) {
    if (auto* flag = CastField<FBoolProperty>(property)) return flag->GetPropertyValue(value);
    if (auto* number = CastField<FNumericProperty>(property); number && !number->IsEnum()) {
        return number->IsFloatingPoint()
                   ? number->GetFloatingPointPropertyValue(value)
                   : static_cast<double>(number->GetSignedIntPropertyValue(value));
    }
    if (auto* text = CastField<FStrProperty>(property)) return utf8(text->GetPropertyValue(value));
    if (auto* text = CastField<FTextProperty>(property)) {
        return utf8(text->GetPropertyValue(value).ToString());
    }
    if (auto* reference = CastField<FObjectPropertyBase>(property)) {
        const UObject* object = reference->GetObjectPropertyValue(value);
        if (!object) return {};
        return object->IsA<AActor>() ? "/" + utf8(object->GetName()) : utf8(object->GetPathName());
    }
    Json items = Json::list();
    if (auto* array = CastField<FArrayProperty>(property)) {
        FScriptArrayHelper elements(array, value);
        for (int32 index = 0; index < elements.Num(); ++index) {
            items.add(json_of(array->Inner, elements.GetRawPtr(index)));
        }
        return items;
    }
    for (FNumericProperty* member : coordinates_of(property)) {
        items.add(json_of(member, member->ContainerPtrToValuePtr<void>(value)));
    }
    if (!items.items().empty()) return Json::object({{"vector", items}});
    FString written;
    property->ExportTextItem_Direct(written, value, nullptr, nullptr, PPF_None);
    return utf8(written);
}

bool assign(FProperty* property, void* value, const Json& given) {
    const bool is_text = given.type() == Json::Type::text;
    const bool is_number = given.type() == Json::Type::number || given.type() == Json::Type::flag;
    if (auto* flag = CastField<FBoolProperty>(property); flag && is_number) {
        flag->SetPropertyValue(value, given.number() != 0);
    } else if (auto* number = CastField<FNumericProperty>(property); number && is_number) {
        if (number->IsFloatingPoint()) number->SetFloatingPointPropertyValue(value, given.number());
        else number->SetIntPropertyValue(value, static_cast<int64>(given.number()));
    } else if (auto* text = CastField<FStrProperty>(property); text && is_text) {
        text->SetPropertyValue(value, wide(given.text()));
    } else if (is_text) {  // as the editor would paste it: a name, an enumerator, a path, a struct
        return property->ImportText_Direct(*wide(given.text()), value, nullptr, PPF_None) !=
               nullptr;
    } else {
        const TArray<FNumericProperty*> members = coordinates_of(property);
        const std::vector<Json>& parts = given.field("vector").items();
        if (parts.empty() || static_cast<int32>(parts.size()) != members.Num()) return false;
        for (int32 index = 0; index < members.Num(); ++index) {
            assign(members[index], members[index]->ContainerPtrToValuePtr<void>(value),
                   parts[index]);
        }
    }
    return true;
}

bool is_the_games(const UClass* owner) {
    if (!owner->HasAnyClassFlags(CLASS_Native)) return true;
    const FName home(*FPackageName::GetShortName(owner->GetOutermost()->GetName()));
    FModuleStatus status;
    return FModuleManager::Get().QueryModule(home, status) && status.bIsGameModule;
}

FProperty* property_named(const UObject* object, const std::string& name) {
    return object ? object->GetClass()->FindPropertyByName(FName(*wide(name))) : nullptr;
}

}  // namespace

std::string Reflected::name() const { return utf8(as<UObject>()->GetName()); }

std::string Reflected::type() const { return utf8(as<UObject>()->GetClass()->GetName()); }

bool Reflected::is_type(const std::string& wanted) const {
    const UClass* kind = as<UObject>() ? as<UObject>()->GetClass() : nullptr;
    while (kind && utf8(kind->GetName()) != wanted) kind = kind->GetSuperClass();
    return kind || wanted == type();
}

std::vector<std::string> Reflected::variables() const {
    std::vector<std::string> names;
    const UClass* owner = as<UObject>() ? as<UObject>()->GetClass() : nullptr;
    for (; owner && is_the_games(owner); owner = owner->GetSuperClass()) {
        for (TFieldIterator<FProperty> own(owner, EFieldIteratorFlags::ExcludeSuper); own; ++own) {
            if (!own->HasAnyPropertyFlags(CPF_Transient)) names.push_back(utf8(own->GetName()));
        }
    }
    return names;
}

Json Reflected::read(const std::string& property) const {
    FProperty* found = property_named(as<UObject>(), property);
    return found ? json_of(found, found->ContainerPtrToValuePtr<void>(as<UObject>())) : Json();
}

bool Reflected::write(const std::string& property, const Json& value) {
    FProperty* found = property_named(as<UObject>(), property);
    return found && assign(found, found->ContainerPtrToValuePtr<void>(as<UObject>()), value);
}

std::optional<Json> Reflected::call(const std::string& method, const Json& arguments) {
    UObject* object = as<UObject>();
    UFunction* function = object ? object->FindFunction(FName(*wide(method))) : nullptr;
    if (!function) return {};
    FStructOnScope parameters(function);
    uint8* memory = parameters.GetStructMemory();
    FProperty* result = nullptr;  // the value that it returns, or its last output
    std::size_t used = 0;
    for (TFieldIterator<FProperty> each(function); each; ++each) {
        if (!each->HasAnyPropertyFlags(CPF_Parm)) continue;
        if (each->HasAnyPropertyFlags(CPF_OutParm) &&
            !each->HasAnyPropertyFlags(CPF_ReferenceParm)) {
            result = *each;
        } else if (!assign(*each, each->ContainerPtrToValuePtr<void>(memory),
                           arguments.at(used++))) {
            return {};
        }
    }
    if (used != arguments.items().size()) return {};
    object->ProcessEvent(function, memory);
    return result ? json_of(result, result->ContainerPtrToValuePtr<void>(memory)) : Json();
}

}  // namespace playgrade
