#pragma once

#include "core/basics/Picture.h"
#include "core/basics/Result.h"

#include <map>
#include <optional>

namespace terrastage {

/// docs/card.md says what each does. A card needs only Identity, Source and Commit.
enum class Register {
    Identity,
    Source,
    Output,
    Packing,
    Width,
    Height,
    Format,
    Placement,
    Mode,
    Rate,
    Commit,
    ShownSlot,
    CommitCount,
    ShownCount,
    RefreshCount,
    CameraWidth,
    CameraHeight,
    CameraFormat,
    CameraSlot
};

enum class CardSource { CameraLink, Pcie };
enum class CardOutput { Dvi, CameraLink };

// As profiles and the command line spell them.
const char* nameOf(CardSource source);
const char* nameOf(CardOutput output);
const char* nameOf(PixelFormat format);

/// What a register takes, by name.
class Codes {
public:
    Codes() = default;
    Codes(QString subject, std::map<QString, std::uint32_t> values)
        : m_subject(std::move(subject)), m_values(std::move(values)) {}

    Result<std::uint32_t> of(const QString& name) const;
    /// Empty for a code that has no name.
    QString nameOf(std::uint32_t code) const;
    /// The lowest code first.
    QStringList names() const;

private:
    QString m_subject;
    std::map<QString, std::uint32_t> m_values;
};

struct MemoryBank {
    std::uint64_t address = 0;
    std::uint32_t slotCount = 0;
    std::uint64_t slotBytes = 0;

    std::uint64_t addressOf(std::uint32_t slot) const { return address + slot * slotBytes; }
};

struct DviMode {
    std::uint32_t code = 0;
    int width = 0;
    int height = 0;
    double refreshHz = 0;

    QString name() const { return QString("%1x%2").arg(width).arg(height); }
};

/// Where a card's registers and memory are.
struct CardProfile {
    static constexpr std::uint64_t dmaAlignment = 4096;

    /// With no path, the reference design.
    static Result<CardProfile> load(const QString& path = {});
    static Result<CardProfile> parse(const QByteArray& json);

    const Codes& packingsOf(CardOutput output) const {
        return output == CardOutput::Dvi ? dviPackings : cameraLinkPackings;
    }
    std::optional<PixelFormat> formatOf(std::uint32_t code) const;

    QString name;
    std::uint32_t identity = 0;
    std::uint64_t barBytes = 0;
    int dmaChannel = 0;
    int vsyncEvent = 0;
    std::map<Register, std::uint32_t> offsets;
    Codes sources;
    Codes outputs;
    Codes formats;
    Codes placements;
    Codes dviPackings;
    Codes cameraLinkPackings;
    MemoryBank pcieBank;
    std::optional<MemoryBank> cameraLinkBank;
    std::vector<DviMode> modes;
};

} // namespace terrastage
