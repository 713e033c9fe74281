// Ties the probe to the engine's frames, seed and mixer.
#include "adapter.h"

#include <cstdlib>

#include "AssetCompilingManager.h"
#include "AudioDevice.h"
#include "AudioThread.h"
#include "Framework/Application/SlateApplication.h"
#include "ISubmixBufferListener.h"
#include "Misc/App.h"
#include "Misc/CommandLine.h"
#include "Misc/CoreDelegates.h"
#include "Misc/Parse.h"
#include "Modules/ModuleManager.h"
#include "ShaderCompiler.h"
#include "core/probe.h"

namespace playgrade {

constexpr double frame_seconds = 1.0 / 60;

class Ears final : public ISubmixBufferListener {
public:
    void OnNewSubmixBuffer(const USoundSubmix*, float* samples, int32 count, int32 channels,
                           const int32 rate, double) override {
        tape.record(samples, count, channels, rate);
    }

    const FString& GetListenerName() const override {
        static const FString name(TEXT("Playgrade"));
        return name;
    }

    Tape tape;
};

class ProbeModule final : public IModuleInterface {
public:
    void StartupModule() override {
        int32 descriptor = 0;
        if (!FParse::Value(FCommandLine::Get(), TEXT("PlaygradeChannel="), descriptor)) return;
        FParse::Value(FCommandLine::Get(), TEXT("PlaygradeSeed="), seed_);
        ears_ = MakeShared<Ears, ESPMode::ThreadSafe>();
        probe_.emplace(host_, ears_->tape, descriptor);
        FCoreDelegates::OnPostEngineInit.AddRaw(this, &ProbeModule::set_up);
        FCoreDelegates::OnBeginFrame.AddRaw(this, &ProbeModule::begin_frame);
        FCoreDelegates::OnEndFrame.AddRaw(this, &ProbeModule::end_frame);
        reseed();
    }

    void ShutdownModule() override {
        FCoreDelegates::OnPostEngineInit.RemoveAll(this);
        FCoreDelegates::OnBeginFrame.RemoveAll(this);
        FCoreDelegates::OnEndFrame.RemoveAll(this);
    }

private:
    void reseed() const {
        FMath::RandInit(seed_);
        FMath::SRandInit(seed_);
    }

    // After the engine's own start, and before the first level's.
    void set_up() {
        reseed();
        FApp::SetUseFixedTimeStep(true);
        FApp::SetFixedDeltaTime(frame_seconds);
        FApp::SetUnfocusedVolumeMultiplier(1);
        if (FSlateApplication::IsInitialized()) {
            FSlateApplication::Get().SetHandleDeviceInputWhenApplicationNotActive(true);
        }
        if (FAudioDeviceHandle device = GEngine->GetMainAudioDevice()) {
            device->RegisterSubmixBufferListener(ears_.ToSharedRef(),
                                                 device->GetMainSubmixObject());
        }
    }

    // What runs in the background is finished first, so that it lands on the same frame each time.
    void begin_frame() {
        if (IsAsyncLoading()) FlushAsyncLoading();
        if (FAssetCompilingManager::Get().GetNumRemainingAssets() > 0) {
            FAssetCompilingManager::Get().FinishAllCompilation();
        }
        if (GShaderCompilingManager && GShaderCompilingManager->IsCompiling()) {
            GShaderCompilingManager->FinishAllCompilation();
        }
        probe_->begin_frame();
    }

    void end_frame() {
        FAudioCommandFence mixed;
        mixed.BeginFence();
        mixed.Wait();
        if (!probe_->end_frame()) std::_Exit(0);
    }

    int32 seed_ = 0;
    UnrealHost host_;
    TSharedPtr<Ears, ESPMode::ThreadSafe> ears_;
    std::optional<Probe> probe_;
};

}  // namespace playgrade

IMPLEMENT_MODULE(playgrade::ProbeModule, PlaygradeProbe)
