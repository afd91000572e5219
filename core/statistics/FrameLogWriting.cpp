#include "core/statistics/FrameLog.h"

#include "core/basics/Numbers.h"
#include "core/files/tables/Csv.h"

namespace terrastage {

QByteArray frameLogCsv(const Run& run) {
    const bool isOwn = run.ground != 0;
    const std::vector<StageInfo> timed = isOwn ? stages() : std::vector<StageInfo>();
    QStringList header{"Application", "Frame", "TimeInSeconds", "MsBetweenPresents"};
    if (isOwn)
        header << QString("ScenarioTime X Y Z Yaw Pitch Roll Fov Triangles CardDrops").split(' ');
    for (const StageInfo& info : timed)
        header << info.column;
    QStringList facts{run.name,
                      run.renderer,
                      run.size,
                      run.settings,
                      run.caveats.join('\n'),
                      isOwn ? "0x" + QString::number(run.ground, 16) : QString()};
    for (QString& fact : facts)
        fact = guardText(fact);

    header << QString("Run Renderer Size Settings Caveats Ground").split(' ');
    if (isOwn)
        header << QStringList{"Scale", "EffectsScale", "Repeat"};
    QByteArray text = csvLine(header).toUtf8();
    for (int number = 0; const FrameRecord& frame : run.frames) {
        const Camera& camera = frame.camera;
        QStringList row{isOwn ? "terrastage" : "", QString::number(number),
                        formatFixed(frame.wallS, 6), formatFixed(frame.frameMs, 4)};
        if (isOwn) {
            row << formatFixed(toSeconds(frame.scenarioTime), 6);
            for (const double value : {camera.eye.x(), camera.eye.y(), camera.eye.z(), camera.yaw,
                                       camera.pitch, camera.roll, camera.fov})
                row << formatFixed(value, 4);
            row << QString::number(frame.triangles) << QString::number(frame.cardDrops);
        }
        for (const StageInfo& info : timed)
            row << formatFixed(frame.ms(info.stage), 4);
        row << (number++ == 0 ? facts : QStringList(facts.size()));
        if (isOwn)
            row << formatFixed(frame.scale, 2) << formatFixed(frame.effectsScale, 2)
                << QString::number(frame.repeat);
        text += csvLine(row).toUtf8();
    }
    return text;
}

} // namespace terrastage
