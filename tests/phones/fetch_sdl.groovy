// fetch_sdl.groovy SDL_GRADLE CHECKOUT: runs sdl.gradle without Gradle, on test_android.sh's repositories.

def checkout = new File(args[1])
def fetchAll = {
    def ext = [:], fetched = []
    def project = new Binding(ext: ext, logger: [lifecycle: { fetched << it }], sourceRoot: checkout,
            outputFolder: new File(checkout, 'build-android'))
    def shell = new GroovyShell(project)
    shell.classLoader.parseClass('@groovy.transform.InheritConstructors class GradleException extends Exception {}')
    shell.evaluate(new File(args[0]))
    [contents: ext.sdlFolders.collectEntries { name, folder -> [name, new File(folder, 'content').text.trim()] },
     fetches: fetched.size()]
}

def pinned = [SDL2: 'pinned SDL.git', SDL2_image: 'pinned SDL_image.git', SDL2_mixer: 'pinned SDL_mixer.git']
def upstream = new File(checkout.parentFile, 'SDL_mixer.git'), away = new File(checkout.parentFile, 'away')

upstream.renameTo(away)
try {
    fetchAll()
    assert false: 'a missing repository went unnoticed'
} catch (Exception failure) {
    assert failure.message.contains('git fetch') && failure.message.contains('SDL_mixer')
}
away.renameTo(upstream)
assert fetchAll() == [contents: pinned, fetches: 1]
assert fetchAll() == [contents: pinned, fetches: 0]
