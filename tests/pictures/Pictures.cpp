#include "core/files/package/ScenarioFile.h"
#include "core/world/Sample.h"
#include "tests/editor/Desk.h"
#include "tests/pictures/ContactSheet.h"

#include <QtTest>
#include <QtWidgets>

namespace terrastage {
namespace {

using namespace std::chrono_literals;

QImage sideBySide(const std::vector<QImage>& parts) {
    constexpr int gapPx = 6;
    const int stepPx = parts.front().width() + gapPx;
    QImage whole(static_cast<int>(parts.size()) * stepPx - gapPx, parts.front().height(),
                 QImage::Format_RGB32);
    whole.fill(Qt::black);
    QPainter painter(&whole);
    for (int index = 0; const QImage& part : parts)
        painter.drawImage(stepPx * index++, 0, part);
    return whole;
}

QImage shotOf(Desk& desk) {
    desk.settle();
    desk.window.findChild<QWidget*>("notice")->hide();
    QTest::qWait(1200); // for the panels that refresh slowly
    return desk.window.grab().toImage();
}

QImage author(const Scenario& sample) {
    Desk desk(sample);
    desk.editor.storage.attach({}, Text::tr("Sample exercise"));
    desk.editor.goToOpeningView();
    return shotOf(desk);
}

QImage planning(const Scenario& sample) {
    Desk desk(sample);
    desk.editor.storage.attach({}, Text::tr("Sample exercise"));
    desk.raise("graph");
    desk.chooseFromMenu(desk.find("graph"), {900, 100}, "Open all phases");
    desk.editor.reveal(Items{{"barrage"}});
    desk.editor.transport.seek(40s);
    return shotOf(desk);
}

QImage debrief(const Scenario& sample) {
    Desk desk(sample, "instructor");
    desk.editor.goTo(sample.bookmarks.back());
    desk.editor.transport.seek(60s);
    desk.raise("debrief");
    desk.push("Show cut and fill");
    desk.trigger("measure");
    const Vec2 first = sample.events.at("ranging1").position;
    desk.drag({first + Vec2(22, 22), first + Vec2(38, 60)});
    return shotOf(desk);
}

QImage compare(const Scenario& sample) {
    Desk desk(sample, "instructor");
    desk.trigger("take");
    desk.editor.selection.set({{"ranging1"}});
    desk.trigger("cancel");
    desk.trigger("endTake");
    desk.editor.selection.set({});
    desk.editor.goTo(sample.bookmarks.back());
    desk.editor.transport.seek(45s);
    desk.raise("compare");
    desk.choose("Compare with", "The plan");
    desk.choose("Show it", "In a wipe");
    return shotOf(desk);
}

QImage analyst(const Scenario& sample) {
    Desk desk(sample, "analyst");
    desk.editor.navigator.ride(sample.cameras[1].name);
    desk.editor.transport.seek(55s);
    desk.settle();
    desk.editor.display.clearFrames();
    desk.choose("Show", "Stages");
    desk.editor.transport.play(1);
    QTest::qWait(25'000);
    desk.editor.transport.play(0);
    return shotOf(desk);
}

QImage changes(const Scenario& sample) {
    Desk desk(sample, "analyst");
    desk.editor.goToOpeningView();
    for (const char* quality : {"Medium", "Low"}) {
        desk.choose("Quality", quality);
        desk.editor.transport.seek(20s);
        desk.settle();
        desk.editor.lab.startRecording();
        desk.editor.transport.play(4);
        QTest::qWait(15'000);
        desk.editor.transport.play(0);
        desk.editor.lab.stopRecording();
        desk.editor.lab.rename(desk.editor.lab.chosen(), quality);
    }
    desk.raise("changes");
    return shotOf(desk);
}

QImage stations(const Scenario& sample) {
    const Scratch folder;
    Desk host(sample, "instructor");
    host.editor.goToOpeningView();
    host.editor.storage.save(folder / "valley.gpkg");
    host.settle();
    host.editor.sharing.share({{{}, "class-of-tuesday"}, {.port = 0}, "Instructor"});
    host.settle();
    Desk guest(plain(), "instructor");
    guest.editor.sharing.join(folder / "copy.gpkg", host.editor.sharing.station()->address(),
                              "Driver", false);
    guest.settle();
    guest.editor.navigator.ride(sample.cameras.back().name);
    host.raise("stations");
    guest.raise("stations");
    QTest::qWait(3000);
    return sideBySide({shotOf(host), shotOf(guest)}).scaledToWidth(1800, Qt::SmoothTransformation);
}

QImage convoy(const Scenario& sample) {
    const Vec2 camp = sample.entities.at("flag2").position;
    const auto at = [&](double east, double north, double up) {
        return withHeight(camp + Vec2(east, north), heightAt(*worldOf(sample), camp) + up);
    };
    return render(sample, 57s, Camera::lookingAt(at(38, -42, 9), at(0, 6, 2)), 1100, 520);
}

QImage village(const Scenario& sample) {
    const Vec2 middle = sample.placeNames.at(1).position;
    const Vec3 foot = withHeight(middle, heightAt(*worldOf(sample), middle));
    return render(sample, 8s, Camera::lookingAt(foot + Vec3(-110, 190, 55), foot + Vec3(0, 30, 0)),
                  1100, 520);
}

/// TERRASTAGE_SHEET may name another scenario, then a spot, a bearing and where to shell:
/// FILE,X,Y,DEGREES,X,Y.
QImage sheet(const Scenario& sample) {
    const QStringList other = qEnvironmentVariable("TERRASTAGE_SHEET").split(',');
    const auto number = [&](int index) { return other[index].toDouble(); };
    if (other.size() == 6)
        return contactSheet(must(openScenario(other[0])), {number(1), number(2)}, number(3),
                            {number(4), number(5)});
    const Vec2 lead = sample.entities.at("truck1").position;
    return contactSheet(sample, lead + Vec2(6, -16), 0,
                        sample.events.at("barrage").position + Vec2(-10, 20));
}

QImage sight(const Scenario& sample) {
    Desk desk(sample, "instructor");
    const Vec2 middle = sample.placeNames.at(1).position;
    const Vec3 foot = withHeight(middle, desk.heightAt(middle));
    desk.editor.navigator.setCamera(
        Camera::lookingAt(foot + Vec3(-150, -200, 260), foot + Vec3(0, 60, 0)));
    desk.editor.transport.seek(8s);
    desk.trigger("viewshed");
    desk.click(middle + Vec2(30, 60));
    return shotOf(desk);
}

QImage bursts(const Scenario& /*sample*/) {
    std::vector<QImage> parts;
    for (const auto& [heightM, seaM] : {std::pair(0.0, -1000.0), {600, -1000}, {0, 2000}}) {
        Scenario ground = hills(1, 257, 257, 120);
        ground.settings.seaLevelM = seaM;
        const Vec2 middle = ground.lattice().extent().center();
        const Vec3 foot = withHeight(middle, std::max(seaM, heightAt(*worldOf(ground), middle)));
        const Event burst{.id = "burst",
                          .type = EventType::Burst,
                          .position = middle,
                          .yieldKg = 2e7,
                          .heightM = heightM};
        parts.push_back(render(
            with(ground, {burst}), 45s,
            Camera::lookingAt(foot + Vec3(0, -6500, 700), foot + Vec3(0, 0, 1700)), 400, 440));
    }
    return sideBySide(parts);
}

/// The playhead goes through the barrage and the convoy's detour, and back.
void writeHistory(const QString& path) {
    const Scenario sample = must(makeSample());
    const Scratch folder;
    Desk desk(sample);
    desk.editor.storage.attach({}, Text::tr("Sample exercise"));
    desk.editor.goTo(sample.bookmarks.back());
    for (int frame = 0; frame < 30; ++frame) {
        desk.editor.transport.seek(4s + frame * 2900ms);
        desk.settle();
        desk.window.findChild<QWidget*>("notice")->hide();
        desk.window.grab()
            .toImage()
            .scaledToWidth(800, Qt::SmoothTransformation)
            .save(folder / QString("%1.png").arg(frame));
    }
    const QString filter =
        "split=3[on][a][b];[a]framestep=3,setpts=PTS/3,reverse[back];"
        "[b]palettegen=160[colours];[on][back]concat[all];"
        "[all][colours]paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle";
    if (QProcess::execute("ffmpeg", {"-v", "error", "-y", "-framerate", "8", "-i",
                                     folder / "%d.png", "-filter_complex", filter, path}) != 0)
        qFatal("%s could not be written", qPrintable(path));
}

} // namespace
} // namespace terrastage

/// Takes the folder to write to, and then the names of some pictures, if not all.
int main(int argc, char** argv) {
    using namespace terrastage;
    const DeskApplication application(argc, argv);
    const QStringList wanted = QCoreApplication::arguments().mid(2);
    for (const auto& [name, make] : {std::pair("editor", &author),
                                     {"planning", &planning},
                                     {"debrief", &debrief},
                                     {"compare", &compare},
                                     {"analyst", &analyst},
                                     {"changes-panel", &changes},
                                     {"stations", &stations},
                                     {"convoy", &convoy},
                                     {"village", &village},
                                     {"sheet", &sheet},
                                     {"sight", &sight},
                                     {"infrared", &infraredSheet},
                                     {"bursts", &bursts}})
        if (wanted.isEmpty() || wanted.contains(name))
            if (!make(must(makeSample()))
                     .save(QCoreApplication::arguments().value(1) + '/' + name + ".jpg", nullptr,
                           88))
                qFatal("%s could not be written", name);
    if (wanted.isEmpty() || wanted.contains("history"))
        writeHistory(QCoreApplication::arguments().value(1) + "/history.gif");
}
