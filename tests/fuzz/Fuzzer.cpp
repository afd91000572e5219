#include "core/files/SafeWrite.h"
#include "tests/support/Fixtures.h"
#include "tests/support/Parsers.h"

#include <QDir>

#include <iostream>

using namespace terrastage;

namespace {

const Parser* chosen = nullptr;

} // namespace

/// The first argument is a folder for the corpus, named after a parser. With none, it lists them.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) { // NOLINT(*-identifier-naming)
    const QDir corpus(*argc > 1 ? (*argv)[1] : "");
    const auto found = std::ranges::find(parsers(), corpus.dirName(), &Parser::name);
    if (found == parsers().end()) {
        for (const Parser& parser : parsers())
            std::cout << parser.name << '\n';
        std::exit(0);
    }
    chosen = &*found;
    corpus.mkpath(".");
    for (int number = 0; const QByteArray& sample : chosen->samples)
        must(writeFile(corpus.filePath(QString("sample%1").arg(++number)), sample));
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes,
                                      std::size_t size) { // NOLINT(*-identifier-naming)
    chosen->read({bytes, static_cast<qsizetype>(size)});
    return 0;
}
