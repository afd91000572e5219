#include "editor/feed/InjectionForms.h"

#include "editor/framework/FileQuestions.h"
#include "editor/widgets/Theme.h"
#include "editor/widgets/WrappingLabel.h"

#include <QLineEdit>

namespace terrastage {

namespace {

using Lead = FeedDirector::Lead;

QString describeFrames(const LiveFeed& feed) {
    const FeedCounters counters = feed.counters();
    if (counters.frames() == 0)
        return {};
    QStringList lines{
        Text::tr("%L1 sent, %L2 dropped, %L3 fps")
            .arg(counters.sent)
            .arg(counters.dropped)
            .arg(counters.fps(), 0, 'f', 1),
        Text::tr("99 % within %L1 ms of their pose").arg(counters.latencyP99Ms, 0, 'f', 0)};
    if (feed.outlet().card)
        lines.append(Text::tr("The card has shown %L1").arg(feed.outlet().card->counters().shown));
    for (const auto& [name, other] : feed.countersOfOthers())
        lines.append(
            Text::tr("%1: %L2 sent, %L3 dropped").arg(name).arg(other.sent).arg(other.dropped));
    if (counters.lastDrop)
        lines.append(Text::tr("Last drop: %1").arg(describe(*counters.lastDrop)));
    return lines.join('\n');
}

void addDeviceFields(Form& form, FeedSetup& setup, const Form::Test& isIdle) {
    const auto devices = std::make_shared<std::vector<FoundDevice>>();
    const auto search = [devices] {
        *devices = findDevices();
        devices->push_back({"file:feed.mkv", Text::tr("A recording")});
        devices->push_back({"rtp://127.0.0.1:5004", Text::tr("An RTP stream")});
    };
    search();
    const auto titles = [devices] {
        QStringList all;
        for (const FoundDevice& device : *devices)
            all.append(device.title);
        return all;
    };
    const auto chosen = [devices, &setup] {
        const auto isIt = [&](const FoundDevice& device) {
            return setup.address.startsWith(device.address.startsWith("file:") ||
                                                    device.address.startsWith("rtp:")
                                                ? device.address.left(4)
                                                : device.address);
        };
        return static_cast<int>(std::ranges::find_if(*devices, isIt) - devices->begin());
    };
    const auto choose = [&form, devices, &setup](int index) {
        const QString address = devices->at(index).address;
        if (!address.startsWith("file:"))
            setup.address = address;
        else if (const auto path =
                     askWhereToSave(&form, Text::tr("Record the feed"),
                                    Text::tr("Recordings (*.mkv *.mp4 *.png *.bmp)"), "feed.mkv"))
            setup.address = "file:" + *path;
    };
    form.choice(Text::tr("Device"), titles, Binding<int>::through(chosen, choose))
        .enabledIf(isIdle);
    form.text(Text::tr("Address"), setup.address).enabledIf(isIdle);
    form.buttons({{Text::tr("Look for devices again"), search, isIdle}});
}

void addCardFields(Form& form, Editor& editor, LiveFeed& feed, const Form::Test& isIdle) {
    FeedSetup& setup = feed.setup;
    CardSettings& card = setup.sink.card;
    const auto profile = std::make_shared<CardProfile>(CardProfile::load().value_or(CardProfile()));
    const auto isCard = [&setup] {
        return setup.address.startsWith("emulator") || setup.address.startsWith("xdma");
    };
    const auto usesDvi = [isCard, &card] { return isCard() && card.output == CardOutput::Dvi; };
    const auto load = [&editor, &setup, profile](const QString& path) {
        if (const auto loaded = CardProfile::load(path); editor.notices.succeeded(loaded)) {
            *profile = *loaded;
            setup.sink = {path};
        }
    };
    addPathField(
        form, Text::tr("Profile"), Text::tr("The reference design"),
        Binding<QString>::through([&setup] { return setup.sink.profilePath; }, load),
        [&form] { return askForFile(&form, Text::tr("Card profile"), Text::tr("JSON (*.json)")); })
        .shownIf(isCard)
        .enabledIf(isIdle);
    const auto output = Binding<CardOutput>::through([&card] { return card.output; },
                                                     [&card](CardOutput chosen) {
                                                         card = {chosen, {}, {}, card.placement};
                                                     });
    form.choice<CardOutput>(
            Text::tr("Output"),
            {{Text::tr("DVI"), CardOutput::Dvi}, {Text::tr("Camera Link"), CardOutput::CameraLink}},
            output)
        .shownIf(isCard)
        .enabledIf(isIdle);
    const auto modes = [profile] {
        QStringList names;
        for (const DviMode& mode : profile->modes)
            names.append(mode.name());
        return names;
    };
    addNameChoice(form, Text::tr("Mode"), Text::tr("To suit the picture"), modes, card.mode)
        .shownIf(usesDvi)
        .enabledIf(isIdle);
    form.choice<Placement>(Text::tr("Placed"),
                           {{Text::tr("Scaled to fit"), Placement::Fit},
                            {Text::tr("Pixel for pixel"), Placement::Centre}},
                           card.placement)
        .shownIf([usesDvi, &setup] { return usesDvi() || setup.address.startsWith("v4l2"); })
        .enabledIf(isIdle);
    addNameChoice(
        form, Text::tr("Packing"), Text::tr("The profile's first"),
        [profile, &card] { return profile->packingsOf(card.output).names(); }, card.packing)
        .shownIf([isCard, &feed] {
            return isCard() && feed.director.sensor().spec.shape.format == PixelFormat::Gray16;
        })
        .enabledIf(isIdle);
    form.check(Text::tr("Send its camera round through PCIe"), setup.relaysCamera)
        .tip(Text::tr("Reads the Camera Link bank back, and feeds that in place of the scene"))
        .shownIf(isCard)
        .enabledIf(isIdle);
}

void addFaultField(Form& form, LiveFeed& feed) {
    const auto titles = [] {
        QStringList all;
        for (const CardFaultInfo& info : cardFaults())
            all.append(info.title);
        return all;
    };
    const auto chosen = [&feed] {
        const auto faults = cardFaults();
        return static_cast<int>(
            std::ranges::find(faults, feed.setup.address.section(':', 1).section('@', 0, 0),
                              [](const CardFaultInfo& info) { return QString(info.name); }) -
            faults.begin());
    };
    const auto choose = [&feed](int index) {
        const CardFaultInfo info = cardFaults().at(index);
        feed.setup.address = index == 0 ? "emulator" : QString("emulator:") + info.name;
        if (feed.outlet().emulator)
            feed.outlet().emulator->setFault(info.fault);
    };
    form.choice(Text::tr("Fault"), titles, Binding<int>::through(chosen, choose))
        .tip(Text::tr("Makes the emulated card fail, for practice. Faults of the driver, the "
                      "permission, the identity or another user show at the next start"))
        .shownIf([&feed] { return feed.setup.address.startsWith("emulator"); });
}

} // namespace

Form::Row addNameChoice(Form& form, const QString& label, const QString& emptyTitle,
                        const std::function<QStringList()>& names, const Binding<QString>& name) {
    return form.choice(
        label, [=] { return QStringList(emptyTitle) + names(); },
        name.as(
            [names](const QString& chosen) {
                return static_cast<int>(names().indexOf(chosen)) + 1;
            },
            [names](QString& chosen, int index) { chosen = names().value(index - 1); }));
}

Form::Row addPathField(Form& form, const QString& label, const QString& placeholder,
                       const Binding<QString>& path,
                       const std::function<std::optional<QString>()>& ask) {
    const Form::Row row = form.text(label, path, placeholder);
    QAction* browse = form.findChild<QLineEdit*>(label)->addAction(iconNamed("open"),
                                                                   QLineEdit::TrailingPosition);
    browse->setText(Text::tr("Browse"));
    QObject::connect(browse, &QAction::triggered, &form, [&form, path, ask] {
        path.set(ask().value_or(path.get()));
        form.refresh();
    });
    return row;
}

void addFeedButtons(Form& form, LiveFeed& feed) {
    form.buttons(
        {{Text::tr("Start the feed"), [&feed] { feed.start(); },
          [&feed] { return !feed.isRunning(); }},
         {Text::tr("Stop"), [&feed] { feed.stop(); }, [&feed] { return feed.isRunning(); }}});
}

void addLeadChoice(Form& form, FeedDirector& director) {
    form.choice<Lead>(Text::tr("Picture"),
                      {{Text::tr("Follows the viewport"), Lead::Viewport},
                       {Text::tr("Keeps its own clock"), Lead::OwnClock},
                       {Text::tr("Is held"), Lead::Held}},
                      Binding<Lead>::through([&director] { return director.lead(); },
                                             [&director](Lead lead) { director.setLead(lead); }))
        .tip(Text::tr(
            "With its own clock, or held, the trainees do not see you scrub and look around"));
}

void addFeedStatus(Form& form, LiveFeed& feed) {
    auto* alarm = new WrappingLabel;
    alarm->setObjectName("alarm");
    form.add({}, alarm, [alarm, &feed] { alarm->setLines(feed.alarm()); }).shownIf([alarm] {
        return !alarm->text().isEmpty();
    });
    form.readout(Text::tr("Its time"), [&feed] {
        return feed.director.lead() == Lead::Viewport || !feed.isRunning()
                   ? QString()
                   : formatClock(feed.director.time());
    });
    form.readout({}, [&feed] { return describeFrames(feed); });
}

void addOutletFields(Form& form, Editor& editor, LiveFeed& feed) {
    const auto isIdle = [&feed] { return !feed.isRunning(); };
    form.heading(Text::tr("Send to"));
    addDeviceFields(form, feed.setup, isIdle);
    addCardFields(form, editor, feed, isIdle);
    const auto source = Binding<CardSource>::through(
        [&feed] { return feed.outlet().card ? feed.outlet().card->source() : CardSource::Pcie; },
        [&feed](CardSource chosen) { feed.selectSource(chosen); });
    form.choice<CardSource>(Text::tr("Source"),
                            {{Text::tr("Camera Link"), CardSource::CameraLink},
                             {Text::tr("PCIe"), CardSource::Pcie}},
                            source)
        .tip(Text::tr("Which of the card's two banks goes out"))
        .enabledIf([&feed] { return feed.isRunning() && feed.outlet().card; });
    addFaultField(form, feed);
    addPathField(form, Text::tr("Log"), Text::tr("A row a frame"), feed.setup.logPath, [&form] {
        return askWhereToSave(&form, Text::tr("Log the feed"), Text::tr("CSV (*.csv)"), "feed.csv");
    }).enabledIf(isIdle);
    addPathField(form, Text::tr("Truth"), Text::tr("A folder for ranges, masks and boxes"),
                 feed.setup.truthPath,
                 [&form] {
                     return askWhereToSave(&form, Text::tr("Name a folder for the truth"), {},
                                           "truth");
                 })
        .enabledIf(isIdle);
}

} // namespace terrastage
