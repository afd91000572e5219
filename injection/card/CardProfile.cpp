#include "injection/card/CardProfile.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <set>

namespace terrastage {

namespace {

constexpr std::uint64_t most32 = 0xffff'ffff;

/// In the order of Register.
const QStringList registerNames{"identity",      "source",        "output",        "packing",
                                "width",         "height",        "format",        "placement",
                                "mode",          "rate",          "commit",        "shown_slot",
                                "commit_count",  "shown_count",   "refresh_count", "camera_width",
                                "camera_height", "camera_format", "camera_slot"};

/// Reads on past a fault, and keeps the first.
class ProfileReader {
public:
    Result<CardProfile> read(const QJsonObject& top) {
        if (number(top, "format_version", 1, most32) > 1)
            return fail(Text::tr("it is in the format of a newer TerraStage."));
        m_profile.name = top["name"].toString();
        m_profile.identity = static_cast<std::uint32_t>(number(top, "identity", 1, most32 - 1));
        m_profile.barBytes = number(top, "bar_bytes", 4, most32);
        m_profile.dmaChannel = static_cast<int>(number(top, "dma_channel", 0, 3));
        m_profile.vsyncEvent = static_cast<int>(number(top, "vsync_event", 0, 15));
        readRegisters(top["registers"].toObject());
        readCodes(top["codes"].toObject());
        m_profile.pcieBank = bank(top, "pcie_bank");
        if (top.contains("camera_link_bank"))
            m_profile.cameraLinkBank = bank(top, "camera_link_bank");
        checkBanks();
        for (const auto& mode : top["dvi_modes"].toArray())
            readMode(mode.toObject());
        if (m_fault)
            return fail(*m_fault);
        return m_profile;
    }

private:
    void complain(const QString& message) { m_fault = m_fault.value_or(message); }

    std::uint64_t number(const QJsonObject& object, const QString& key, std::uint64_t least,
                         std::uint64_t most) {
        const QString text = object[key].toVariant().toString();
        bool isNumber = false;
        const std::uint64_t value =
            text.toULongLong(&isNumber, text.startsWith("0x", Qt::CaseInsensitive) ? 16 : 10);
        if (isNumber && value >= least && value <= most)
            return value;
        complain(
            terrastage::Text::tr("%1 needs a whole number from %2 to %3, such as 16 or \"0x10\".")
                .arg(m_part + key)
                .arg(least)
                .arg(most));
        return least;
    }

    // The XDMA driver checks no bounds.
    void readRegisters(const QJsonObject& offsets) {
        m_part = "registers.";
        std::set<std::uint64_t> taken;
        QStringList names = offsets.keys() << "identity"
                                           << "source"
                                           << "commit";
        names.removeDuplicates();
        for (const QString& name : names) {
            const std::uint64_t offset = number(offsets, name, 0, m_profile.barBytes - 4);
            if (!registerNames.contains(name))
                complain(Text::tr("Unknown register %1. Use one of: %2.")
                             .arg(m_part + name, registerNames.join(", ")));
            else if (offset % 4 != 0 || !taken.insert(offset).second)
                complain(Text::tr("%1 needs an offset of its own that is a multiple of 4.")
                             .arg(m_part + name));
            else
                m_profile.offsets[static_cast<Register>(registerNames.indexOf(name))] =
                    static_cast<std::uint32_t>(offset);
        }
    }

    void readCodes(const QJsonObject& all) {
        const auto codes = [&](const QString& subject) {
            m_part = "codes." + subject + '.';
            std::map<QString, std::uint32_t> values;
            for (const QJsonObject object = all[subject].toObject();
                 const QString& name : object.keys())
                values[name] = static_cast<std::uint32_t>(number(object, name, 0, most32));
            return Codes(subject, values);
        };
        m_profile.sources = codes("source");
        m_profile.outputs = codes("output");
        m_profile.formats = codes("format");
        m_profile.placements = codes("placement");
        m_profile.dviPackings = codes("dvi_packing");
        m_profile.cameraLinkPackings = codes("camera_link_packing");
        if (!m_profile.sources.of(nameOf(CardSource::Pcie)))
            complain(Text::tr("codes.source needs a code for pcie."));
    }

    MemoryBank bank(const QJsonObject& top, const QString& key) {
        m_part = key + '.';
        const QJsonObject object = top[key].toObject();
        const MemoryBank read{
            number(object, "address", 0, std::uint64_t{1} << 48U),
            static_cast<std::uint32_t>(number(object, "slots", 2, 64)),
            number(object, "slot_bytes", CardProfile::dmaAlignment, std::uint64_t{1} << 30U)};
        if ((read.address | read.slotBytes) % CardProfile::dmaAlignment != 0)
            complain(Text::tr("%1 needs an address and slots that are multiples of 4096 bytes.")
                         .arg(key));
        return read;
    }

    void checkBanks() {
        const MemoryBank& pcie = m_profile.pcieBank;
        if (const auto& camera = m_profile.cameraLinkBank;
            camera && camera->address < pcie.addressOf(pcie.slotCount) &&
            pcie.address < camera->addressOf(camera->slotCount))
            complain(Text::tr("the two banks overlap."));
    }

    void readMode(const QJsonObject& mode) {
        m_part = QString("dvi_modes[%1].").arg(m_profile.modes.size());
        const auto side = [&](const char* key) {
            return static_cast<int>(number(mode, key, 1, 8192));
        };
        const double pixelHz =
            1000 * static_cast<double>(number(mode, "pixel_khz", 25'000, 165'000));
        m_profile.modes.push_back({static_cast<std::uint32_t>(number(mode, "code", 0, most32)),
                                   side("width"), side("height"),
                                   pixelHz / side("total_width") / side("total_height")});
    }

    CardProfile m_profile;
    QString m_part;
    std::optional<QString> m_fault;
};

} // namespace

const char* nameOf(CardSource source) {
    return source == CardSource::Pcie ? "pcie" : "camera-link";
}

const char* nameOf(CardOutput output) {
    return output == CardOutput::Dvi ? "dvi" : "camera-link";
}

const char* nameOf(PixelFormat format) {
    return std::array{"rgb24", "gray8", "gray16"}.at(static_cast<std::size_t>(format));
}

Result<std::uint32_t> Codes::of(const QString& name) const {
    if (m_values.contains(name))
        return m_values.at(name);
    return fail(
        Text::tr("The card's profile has no %1 \"%2\". It has: %3.")
            .arg(m_subject, name, m_values.empty() ? Text::tr("none") : names().join(", ")));
}

QString Codes::nameOf(std::uint32_t code) const {
    const auto found =
        std::ranges::find_if(m_values, [code](const auto& entry) { return entry.second == code; });
    return found == m_values.end() ? QString() : found->first;
}

QStringList Codes::names() const {
    QStringList all;
    for (const auto& entry : m_values)
        all.append(entry.first);
    std::ranges::sort(all, {}, [this](const QString& name) { return m_values.at(name); });
    return all;
}

std::optional<PixelFormat> CardProfile::formatOf(std::uint32_t code) const {
    for (const PixelFormat format : {PixelFormat::Rgb24, PixelFormat::Gray8, PixelFormat::Gray16})
        if (formats.nameOf(code) == nameOf(format))
            return format;
    return std::nullopt;
}

Result<CardProfile> CardProfile::parse(const QByteArray& json) {
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isNull())
        return fail(Text::tr("line %1: this is not JSON: %2.")
                        .arg(json.left(error.offset).count('\n') + 1)
                        .arg(error.errorString()));
    return ProfileReader().read(document.object());
}

Result<CardProfile> CardProfile::load(const QString& path) {
    QFile file(path.isEmpty() ? ":/cards/reference.json" : path);
    if (!file.open(QIODevice::ReadOnly))
        return failAt(path, {file.errorString()});
    return parse(file.readAll()).map_error([&](const Error& error) {
        return failAt(path, error).value();
    });
}

} // namespace terrastage
