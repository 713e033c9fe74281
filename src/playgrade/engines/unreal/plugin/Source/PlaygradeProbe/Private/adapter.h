// The probe's Host, on the engine. Only a real engine can compile this folder: see docs/unreal.md.
#pragma once

#include "CoreMinimal.h"
#include "Engine/Engine.h"
#include "Engine/GameViewportClient.h"
#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "InputCoreTypes.h"
#include "UObject/WeakObjectPtr.h"
#include "core/host.h"

namespace playgrade {

inline std::string utf8(const FString& text) { return TCHAR_TO_UTF8(*text); }
inline FString wide(const std::string& text) { return UTF8_TO_TCHAR(text.c_str()); }
inline Place place_of(const FVector& vector) { return {vector.X, vector.Y, vector.Z}; }
inline FVector vector_of(Place place) { return FVector(place.x, place.y, place.z); }

inline UWorld* game_world() {
    return GEngine && GEngine->GameViewport ? GEngine->GameViewport->GetWorld() : nullptr;
}

inline APlayerController* player() {
    return game_world() ? game_world()->GetFirstPlayerController() : nullptr;
}

// A thing whose properties and methods are an object's. It may have no object.
class Reflected : public Thing {
public:
    explicit Reflected(UObject* source) : object_(source) {}

    const void* identity() const override { return object_.Get(); }
    std::string name() const override;
    std::string type() const override;
    bool is_type(const std::string& wanted) const override;
    std::vector<std::string> variables() const override;
    Json read(const std::string& property) const override;
    bool write(const std::string& property, const Json& value) override;
    std::optional<Json> call(const std::string& method, const Json& arguments) override;

protected:
    template <typename Class>
    Class* as() const { return Cast<Class>(object_.Get()); }

private:
    TWeakObjectPtr<UObject> object_;
};

Things all_actors();
ThingRef screen_widgets();
// Where the game's picture begins on the desktop, which is what Slate measures from.
FVector2D screen_origin();

class UnrealHost final : public Host {
public:
    Things things() override;
    std::string level() override;
    bool is_paused() override;
    Pixel screen() override;
    std::optional<Pixel> project(Place place) override;
    std::optional<Image> picture() override;
    std::optional<Contact> ray(
        Place from, Place to, const Things& ignored, std::optional<int> channel) override;
    std::vector<Binding> bindings() override;
    bool has_key(const std::string& key) override;
    void send(const Input& input) override;
    bool load_level(const std::string& package) override;
    bool load_package(const std::string& package) override;
    void quit() override;
    void flush_log() override;

private:
    void press(const FKey& key, bool is_down);
    void point(const FKey& button, bool is_down, FVector2D from);

    TSet<FKey> keys_down_, buttons_down_;
    FVector2D pointer_ = FVector2D::ZeroVector;
    int packages_loaded_ = 0;
};

}  // namespace playgrade
