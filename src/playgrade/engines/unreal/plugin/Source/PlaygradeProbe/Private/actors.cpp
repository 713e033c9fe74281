// Actors and their components, and traces against them.
#include "adapter.h"

#include "Camera/CameraComponent.h"
#include "CollisionQueryParams.h"
#include "Components/AudioComponent.h"
#include "Components/LightComponentBase.h"
#include "Components/PrimitiveComponent.h"
#include "Components/TextRenderComponent.h"
#include "Engine/HitResult.h"
#include "EngineUtils.h"
#include "GameFramework/MovementComponent.h"
#include "GameFramework/Pawn.h"

namespace playgrade {
namespace {

Contact contact_of(const FHitResult& hit) {
    const UObject* actor = hit.GetActor();
    return {actor, place_of(hit.ImpactPoint), place_of(hit.ImpactNormal), place_of(hit.Location)};
}

class ComponentThing final : public Reflected {
public:
    using Reflected::Reflected;

    bool is_kind(const std::string& kind) const override {
        return (kind == "camera" && as<UCameraComponent>()) ||
               (kind == "light" && as<ULightComponentBase>()) ||
               (kind == "sound" && as<UAudioComponent>());
    }

    bool is_in_group(const std::string& group) const override {
        return as<UActorComponent>()->ComponentHasTag(FName(*wide(group)));
    }

    bool is_visible() const override {
        const USceneComponent* part = as<USceneComponent>();
        return part && part->IsVisible() && !part->GetOwner()->IsHidden();
    }

    std::optional<Place> position() const override {
        if (!as<USceneComponent>()) return {};
        return place_of(as<USceneComponent>()->GetComponentLocation());
    }

    std::optional<Extent> extent() const override {
        if (!as<UPrimitiveComponent>()) return {};
        const FBox box = as<UPrimitiveComponent>()->Bounds.GetBox();
        return Extent{place_of(box.Min), place_of(box.Max)};
    }

    std::string words() const override {
        const UTextRenderComponent* label = as<UTextRenderComponent>();
        return label ? utf8(label->Text.ToString()) : std::string();
    }

    Undo conceal() override {
        UPrimitiveComponent* part = as<UPrimitiveComponent>();
        if (!part || part->bHiddenInGame) return {};
        part->SetHiddenInGame(true);
        return [part] { part->SetHiddenInGame(false); };
    }

    Json read(const std::string& property) const override {
        const UAudioComponent* speaker = as<UAudioComponent>();
        return speaker && property == "playing" ? Json(speaker->IsPlaying())
                                                : Reflected::read(property);
    }
};

class ActorThing final : public Reflected {
public:
    using Reflected::Reflected;

    AActor* actor() const { return as<AActor>(); }

    Things children() const override {
        TArray<UActorComponent*> parts;
        actor()->GetComponents(parts);
        // The engine keeps them in a set, whose order is not to be relied on.
        parts.Sort([](const UActorComponent& one, const UActorComponent& other) {
            return one.GetName() < other.GetName();
        });
        Things found;
        for (UActorComponent* part : parts) {
            if (IsValid(part)) found.push_back(std::make_shared<ComponentThing>(part));
        }
        return found;
    }

    bool is_kind(const std::string& kind) const override {
        return (kind == "character" && as<APawn>()) || (kind == "body" && meets_pawns(ECR_Block)) ||
               (kind == "area" && meets_pawns(ECR_Overlap)) || (kind == "world" && position());
    }

    bool is_in_group(const std::string& group) const override {
        return actor()->ActorHasTag(FName(*wide(group)));
    }

    bool is_visible() const override { return !actor()->IsHidden(); }

    std::optional<Place> position() const override {
        if (!actor()->GetRootComponent()) return {};
        return place_of(actor()->GetActorLocation());
    }

    bool place(Place to) override {
        if (auto* movement = actor()->FindComponentByClass<UMovementComponent>()) {
            movement->StopMovementImmediately();
        }
        actor()->SetActorLocation(vector_of(to), false, nullptr, ETeleportType::ResetPhysics);
        return !actor() || actor()->GetRootComponent();  // arriving there may have destroyed it
    }

    bool can_sweep() const override { return shape() != nullptr; }

    std::optional<Contact> sweep(Place from, Place to) const override {
        TArray<FHitResult> hits;
        game_world()->ComponentSweepMulti(hits, shape(), vector_of(from), vector_of(to),
                                          shape()->GetComponentQuat(),
                                          FComponentQueryParams(NAME_None, actor()));
        for (const FHitResult& hit : hits) {
            const bool is_leaving = hit.bStartPenetrating &&
                                    (hit.ImpactNormal | (vector_of(to) - vector_of(from))) >= 0;
            if (hit.bBlockingHit && !is_leaving) return contact_of(hit);
        }
        return {};
    }

private:
    UPrimitiveComponent* shape() const {
        return Cast<UPrimitiveComponent>(actor()->GetRootComponent());
    }

    bool meets_pawns(ECollisionResponse response) const {
        TArray<UPrimitiveComponent*> parts;
        actor()->GetComponents(parts);
        return parts.ContainsByPredicate([response](const UPrimitiveComponent* part) {
            return part->IsCollisionEnabled() &&
                   part->GetCollisionResponseToChannel(ECC_Pawn) == response;
        });
    }
};

}  // namespace

Things all_actors() {
    Things found;
    if (!game_world()) return found;
    for (TActorIterator<AActor> actor(game_world()); actor; ++actor) {
        found.push_back(std::make_shared<ActorThing>(*actor));
    }
    return found;
}

std::optional<Contact> UnrealHost::ray(
    Place from, Place to, const Things& ignored, std::optional<int> channel) {
    FCollisionQueryParams query;
    query.bTraceComplex = false;
    for (const ThingRef& thing : ignored) {
        const UObject* object = static_cast<const UObject*>(thing->identity());
        if (const AActor* actor = Cast<AActor>(object)) query.AddIgnoredActor(actor);
        if (const auto* part = Cast<UPrimitiveComponent>(object)) query.AddIgnoredComponent(part);
    }
    const ECollisionChannel along = channel ? static_cast<ECollisionChannel>(*channel) : ECC_Pawn;
    FHitResult hit;
    const bool is_hit = game_world() && game_world()->LineTraceSingleByChannel(
                                            hit, vector_of(from), vector_of(to), along, query);
    if (!is_hit) return {};
    return contact_of(hit);
}

}  // namespace playgrade
