// Input goes to Slate, as a real device's does, so that menus get it first and bindings are tested.
#include "adapter.h"

#include "Engine/LocalPlayer.h"
#include "EnhancedInputSubsystems.h"
#include "Framework/Application/SlateApplication.h"
#include "GameFramework/InputSettings.h"
#include "GameFramework/PlayerInput.h"
#include "InputAction.h"
#include "InputKeyEventArgs.h"
#include "Misc/App.h"
#include "Misc/EngineVersionComparison.h"
#include "UObject/UObjectIterator.h"
#include "Widgets/SWindow.h"

namespace playgrade {
namespace {

constexpr uint32 user = 0;

FModifierKeysState modifiers(const TSet<FKey>& down) {
    return FModifierKeysState(down.Contains(EKeys::LeftShift), down.Contains(EKeys::RightShift),
                              down.Contains(EKeys::LeftControl), down.Contains(EKeys::RightControl),
                              down.Contains(EKeys::LeftAlt), down.Contains(EKeys::RightAlt),
                              false, false, false);
}

// Slate passes on a mouse's moves only while it is captured, which off screen it may never be.
void look(const FKey& axis, double amount) {
    if (!player()) return;
#if UE_VERSION_OLDER_THAN(5, 6, 0)
    player()->InputKey(FInputKeyParams(axis, amount, static_cast<float>(FApp::GetDeltaTime()), 1));
#else
    player()->InputKey(
        FInputKeyEventArgs::CreateSimulated(axis, IE_Axis, static_cast<float>(amount), 1));
#endif
}

}  // namespace

std::vector<Binding> UnrealHost::bindings() {
    std::vector<Binding> found;
    const auto add = [&found](const FString& action, const FKey& key) {
        // One key cannot stand for the mouse, or for both axes of a stick.
        if (key.IsValid() && !key.IsAxis2D() && !(key.IsAxis1D() && !key.IsGamepadKey())) {
            found.push_back({utf8(action), utf8(key.GetFName().ToString())});
        }
    };
    const ULocalPlayer* local = player() ? player()->GetLocalPlayer() : nullptr;
    if (auto* enhanced =
            local ? local->GetSubsystem<UEnhancedInputLocalPlayerSubsystem>() : nullptr) {
        for (TObjectIterator<UInputAction> action; action; ++action) {
            for (const FKey& key : enhanced->QueryKeysMappedToAction(*action)) {
                add(action->GetName(), key);
            }
        }
    }
    const UInputSettings* legacy = GetDefault<UInputSettings>();
    for (const FInputActionKeyMapping& mapping : legacy->GetActionMappings()) {
        add(mapping.ActionName.ToString(), mapping.Key);
    }
    for (const FInputAxisKeyMapping& mapping : legacy->GetAxisMappings()) {
        if (mapping.Scale > 0) add(mapping.AxisName.ToString(), mapping.Key);
    }
    return found;
}

bool UnrealHost::has_key(const std::string& key) { return FKey(FName(*wide(key))).IsValid(); }

void UnrealHost::send(const Input& input) {
    FSlateApplication& slate = FSlateApplication::Get();
    // No window manager is there to focus the game.
    if (!slate.GetUserFocusedWidget(user).IsValid()) slate.SetAllUserFocusToGameViewport();
    if (input.type == Input::Type::key) {
        press(FKey(FName(*wide(input.name))), input.value != 0);
    } else if (input.type == Input::Type::axis) {
        slate.ProcessAnalogInputEvent(
            FAnalogInputEvent(FKey(FName(*wide(input.name))), modifiers(keys_down_), user, false, 0,
                              0, static_cast<float>(input.value)));
    } else if (input.type == Input::Type::character) {
        for (const TCHAR unit : wide(input.name)) {
            slate.ProcessKeyCharEvent(FCharacterEvent(unit, modifiers(keys_down_), user, false));
        }
    } else if (input.type == Input::Type::look) {
        look(EKeys::MouseX, input.pixel.x);
        look(EKeys::MouseY, -input.pixel.y);
    } else {
        const FVector2D from = pointer_;
        pointer_ = screen_origin() + FVector2D(input.pixel.x, input.pixel.y);
        slate.SetCursorPos(pointer_);
        point(EKeys::Invalid, false, from);
    }
}

void UnrealHost::press(const FKey& key, bool is_down) {
    TSet<FKey>& down = key.IsMouseButton() ? buttons_down_ : keys_down_;
    if (is_down) down.Add(key);
    else down.Remove(key);
    if (key.IsMouseButton()) return point(key, is_down, pointer_);
    const FKeyEvent event(key, modifiers(keys_down_), user, false, 0, 0);
    if (is_down) FSlateApplication::Get().ProcessKeyDownEvent(event);
    else FSlateApplication::Get().ProcessKeyUpEvent(event);
}

// With no button, it is a move.
void UnrealHost::point(const FKey& button, bool is_down, FVector2D from) {
    FSlateApplication& slate = FSlateApplication::Get();
    const float turn = button == EKeys::MouseScrollUp     ? 1
                       : button == EKeys::MouseScrollDown ? -1
                                                          : 0;
    const FPointerEvent event(user, FSlateApplication::CursorPointerIndex, pointer_, from,
                              buttons_down_, button, turn, modifiers(keys_down_));
    if (turn != 0) {
        if (is_down) slate.ProcessMouseWheelOrGestureEvent(event, nullptr);
    } else if (!button.IsValid()) {
        slate.ProcessMouseMoveEvent(event);
    } else if (!is_down) {
        slate.ProcessMouseButtonUpEvent(event);
    } else if (const TSharedPtr<SWindow> window = GEngine->GameViewport->GetWindow()) {
        slate.ProcessMouseButtonDownEvent(window->GetNativeWindow(), event);
    }
}

}  // namespace playgrade
