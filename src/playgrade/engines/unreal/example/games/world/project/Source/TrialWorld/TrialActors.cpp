#include "TrialActors.h"

#include "Engine/World.h"
#include "GameFramework/PlayerController.h"
#include "GameFramework/PlayerInput.h"
#include "Kismet/GameplayStatics.h"
#include "Misc/FileHelper.h"
#include "Misc/Paths.h"
#include "Sound/SoundWaveProcedural.h"
#include "Widgets/Input/SButton.h"
#include "Widgets/SBoxPanel.h"
#include "Widgets/Text/STextBlock.h"

static constexpr int32 SamplesASecond = 48000;

// It plays whatever is queued, and silence otherwise.
static USoundWaveProcedural* OpenSpeaker(AActor* Holder)
{
    USoundWaveProcedural* Wave = NewObject<USoundWaveProcedural>(Holder);
    Wave->SetSampleRate(SamplesASecond);
    Wave->NumChannels = 1;
    Wave->Duration = INDEFINITELY_LOOPING_DURATION;
    UGameplayStatics::PlaySound2D(Holder, Wave);
    return Wave;
}

static void QueueQuarterSecond(USoundWaveProcedural* Wave, int16 Height)
{
    TArray<int16> Samples;
    for (int32 Index = 0; Index < SamplesASecond / 4; ++Index)
    {
        Samples.Add(static_cast<int16>(Index % 100 < 50 ? Height : -Height));
    }
    Wave->QueueAudio(reinterpret_cast<const uint8*>(Samples.GetData()), Samples.Num() * 2);
}

bool UTrialViewport::InputChar(FViewport*, int32, TCHAR Character)
{
    Characters.AppendChar(Character);
    return true;
}

ATrialDesk::ATrialDesk()
{
    PrimaryActorTick.bCanEverTick = true;
}

void ATrialDesk::BeginPlay()
{
    Super::BeginPlay();
    const FString Path = FPaths::ProjectSavedDir() / TEXT("starts");
    FString Marks;
    FFileHelper::LoadFileToString(Marks, *Path);
    Starts = Marks.Len() + 1;
    FFileHelper::SaveStringToFile(Marks + TEXT("x"), *Path);
    Speaker = OpenSpeaker(this);

    Panel = SNew(SVerticalBox)
        + SVerticalBox::Slot().AutoHeight().HAlign(HAlign_Left).Padding(20.f)
        [
            SNew(SButton)
            .Text(FText::FromString(TEXT("Beep")))
            .OnClicked_UObject(this, &ATrialDesk::Beep)
        ]
        + SVerticalBox::Slot().AutoHeight().HAlign(HAlign_Left).Padding(20.f)
        [
            SAssignNew(Status, STextBlock)
        ];
    UGameViewportClient* Client = GetWorld()->GetGameViewport();
    Client->AddViewportWidgetContent(Panel.ToSharedRef());
    // So that red stays red.
    Client->EngineShowFlags.SetTonemapper(false);
    Client->EngineShowFlags.SetEyeAdaptation(false);
}

void ATrialDesk::EndPlay(const EEndPlayReason::Type Reason)
{
    if (UGameViewportClient* Client = GetWorld()->GetGameViewport())
    {
        Client->RemoveViewportWidgetContent(Panel.ToSharedRef());
    }
    Super::EndPlay(Reason);
}

void ATrialDesk::Tick(float Seconds)
{
    Super::Tick(Seconds);
    Status->SetText(
        FText::FromString(FString::Printf(TEXT("Beeps: %d Starts: %d"), Beeps, Starts)));
    Typed = CastChecked<UTrialViewport>(GetWorld()->GetGameViewport())->Characters;
    const APlayerController* Controller = GetWorld()->GetFirstPlayerController();
    Looked.X += Controller->PlayerInput->GetRawKeyValue(EKeys::MouseX);
    Looked.Y -= Controller->PlayerInput->GetRawKeyValue(EKeys::MouseY);
    ensureAlways(!Controller->WasInputKeyJustPressed(EKeys::F1));
    if (Controller->WasInputKeyJustPressed(EKeys::F2))
    {
        FPlatformMisc::RequestExit(false);
    }
}

FReply ATrialDesk::Beep()
{
    ++Beeps;
    QueueQuarterSecond(Speaker, 16000);
    return FReply::Handled();
}

ATrialChance::ATrialChance()
{
    PrimaryActorTick.bCanEverTick = true;
}

void ATrialChance::BeginPlay()
{
    Super::BeginPlay();
    for (int32 Turn = 0; Turn < 2; ++Turn)
    {
        FRandomStream Fresh;
        Fresh.GenerateNewSeed();
        Dice.Add(Fresh.RandRange(0, 1 << 22));
        Dice.Add(FMath::Rand());
    }
    Speaker = OpenSpeaker(this);
    QueueQuarterSecond(Speaker, 0);
}

void ATrialChance::Tick(float Seconds)
{
    Super::Tick(Seconds);
    // The world's two clocks. The date stays the machine's own in this engine.
    Times.Add(GetWorld()->GetTimeSeconds() * 1e6);
    Times.Add(GetWorld()->GetRealTimeSeconds());
    if (Speaker->GetAvailableAudioByteCount() == 0)
    {
        Sounds_Ended.Add(Times.Num() / 2);
        QueueQuarterSecond(Speaker, 0);
    }
}
