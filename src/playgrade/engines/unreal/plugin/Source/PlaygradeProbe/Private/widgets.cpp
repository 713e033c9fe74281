// The interface, read from Slate: what UMG has named, and any other words, buttons and sliders.
#include "adapter.h"

#include "Layout/Children.h"
#include "Types/ReflectionMetadata.h"
#include "Widgets/Input/SEditableText.h"
#include "Widgets/SViewport.h"
#include "Widgets/Text/SRichTextBlock.h"
#include "Widgets/Text/STextBlock.h"

namespace playgrade {
namespace {

UObject* source_of(const TSharedRef<SWidget>& widget) {
    const TSharedPtr<FReflectionMetaData> facts = widget->GetMetaData<FReflectionMetaData>();
    return facts.IsValid() ? facts->SourceObject.Get() : nullptr;
}

// What a widget takes from those around it.
struct Surroundings {
    bool is_shown = true, is_enabled = true;

    Surroundings within(const TSharedRef<SWidget>& widget) const {
        return {is_shown && widget->GetVisibility().IsVisible() && widget->GetRenderOpacity() > 0,
                is_enabled && widget->IsEnabled()};
    }
};

class WidgetThing final : public Reflected {
public:
    WidgetThing(const TSharedRef<SWidget>& widget, Surroundings outer, std::string given_name = {})
        : Reflected(source_of(widget)), widget_(widget), state_(outer.within(widget)),
          slate_type_(utf8(widget->GetTypeAsString())), name_(std::move(given_name)) {}

    std::string name() const override {
        return !name_.empty() ? name_ : as<UObject>() ? Reflected::name() : slate_type_;
    }

    std::string type() const override { return as<UObject>() ? Reflected::type() : slate_type_; }

    Things children() const override {
        Things found;
        add_children(found);
        return found;
    }

    // By the end of its type's name, since Slate has no way to ask what a type derives from.
    bool is_kind(const std::string& kind) const override {
        const FString slate_type = wide(slate_type_);
        if (kind == "slider") return slate_type.EndsWith(TEXT("Slider"));
        return kind == "button" &&
               (slate_type.EndsWith(TEXT("Button")) || slate_type_ == "SCheckBox");
    }

    bool is_visible() const override { return state_.is_shown; }
    bool is_enabled() const override { return state_.is_enabled; }

    std::optional<Frame> frame() const override {
        const FGeometry& geometry = widget_->GetCachedGeometry();
        const FVector2D low = FVector2D(geometry.GetAbsolutePosition()) - screen_origin();
        const FVector2D high = low + FVector2D(geometry.GetAbsoluteSize());
        return Frame{{low.X, low.Y}, {high.X, high.Y}};
    }

    std::string words() const override {
        if (slate_type_ == "STextBlock") return text_of<STextBlock>();
        if (slate_type_ == "SRichTextBlock") return text_of<SRichTextBlock>();
        return slate_type_ == "SEditableText" ? text_of<SEditableText>() : std::string();
    }

    Undo conceal() override {
        const float opacity = widget_->GetRenderOpacity();
        widget_->SetRenderOpacity(0);
        return [hidden = widget_, opacity] { hidden->SetRenderOpacity(opacity); };
    }

private:
    template <typename Label>
    std::string text_of() const {
        return utf8(StaticCastSharedRef<Label>(widget_)->GetText().ToString().TrimStartAndEnd());
    }

    void add_children(Things& found) const {
        FChildren* inner = widget_->GetChildren();
        for (int32 index = 0; inner && index < inner->Num(); ++index) {
            const auto child = std::make_shared<WidgetThing>(inner->GetChildAt(index), state_);
            const bool matters = child->identity() || child->is_kind("button") ||
                                 child->is_kind("slider") || !child->words().empty();
            if (matters) found.push_back(child);
            else child->add_children(found);
        }
    }

    TSharedRef<SWidget> widget_;
    Surroundings state_;
    std::string slate_type_, name_;
};

TSharedPtr<SViewport> viewport_widget() {
    if (!GEngine || !GEngine->GameViewport) return nullptr;
    return GEngine->GameViewport->GetGameViewportWidget();
}

}  // namespace

ThingRef screen_widgets() {
    if (!viewport_widget().IsValid()) return nullptr;
    return std::make_shared<WidgetThing>(viewport_widget().ToSharedRef(), Surroundings(), "Screen");
}

FVector2D screen_origin() {
    if (!viewport_widget().IsValid()) return FVector2D::ZeroVector;
    return FVector2D(viewport_widget()->GetCachedGeometry().GetAbsolutePosition());
}

}  // namespace playgrade
