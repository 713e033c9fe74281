// What is on the screen. Off screen there is no window to read back, so the scene and the
// interface are drawn apart and then laid together.
#include "adapter.h"

#include "Engine/TextureRenderTarget2D.h"
#include "Misc/App.h"
#include "RenderingThread.h"
#include "Slate/WidgetRenderer.h"
#include "TextureResource.h"
#include "UnrealClient.h"
#include "Widgets/SViewport.h"

namespace playgrade {
namespace {

FViewport* game_viewport() { return game_world() ? GEngine->GameViewport->Viewport : nullptr; }

TArray<FColor> draw_interface(FIntPoint size) {
    TArray<FColor> pixels;
    const TSharedPtr<SViewport> whole = GEngine->GameViewport->GetGameViewportWidget();
    const TSharedPtr<SWidget> layers = whole.IsValid() ? whole->GetContent() : nullptr;
    if (!layers.IsValid()) return pixels;
    FWidgetRenderer renderer(true);
    UTextureRenderTarget2D* target = renderer.DrawWidget(layers.ToSharedRef(), FVector2D(size));
    FlushRenderingCommands();
    if (target) {
        target->GameThread_GetRenderTargetResource()->ReadPixels(pixels);
        target->ReleaseResource();  // no garbage is collected while the game stands still
    }
    return pixels;
}

}  // namespace

Pixel UnrealHost::screen() {
    const FIntPoint size = game_viewport() ? game_viewport()->GetSizeXY() : FIntPoint::ZeroValue;
    return {static_cast<double>(size.X), static_cast<double>(size.Y)};
}

std::optional<Pixel> UnrealHost::project(Place place) {
    FVector2D spot;
    if (!player() || !player()->ProjectWorldLocationToScreen(vector_of(place), spot)) return {};
    return Pixel{spot.X, spot.Y};
}

std::optional<Image> UnrealHost::picture() {
    FViewport* viewport = game_viewport();
    if (!viewport || !FApp::CanEverRender()) return {};
    game_world()->SendAllEndOfFrameUpdates();
    viewport->Draw(false);
    FlushRenderingCommands();
    const FIntPoint size = viewport->GetSizeXY();
    TArray<FColor> scene;
    if (!viewport->ReadPixels(scene) || scene.Num() != size.X * size.Y) return {};
    const TArray<FColor> over = draw_interface(size);
    if (over.Num() != scene.Num()) return {};
    Image image{size.X, size.Y, {}};
    for (int32 index = 0; index < scene.Num(); ++index) {
        const FColor back = scene[index], front = over[index];
        // Slate's colours come multiplied by their alpha.
        const auto blend = [&](int32 behind, int32 before) {
            image.rgb +=
                static_cast<char>(FMath::Min(before + behind * (255 - front.A) / 255, 255));
        };
        blend(back.R, front.R);
        blend(back.G, front.G);
        blend(back.B, front.B);
    }
    return image;
}

}  // namespace playgrade
