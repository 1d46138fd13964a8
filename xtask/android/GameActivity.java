package game;

import android.graphics.Color;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.os.Process;
import android.view.DisplayCutout;
import android.view.HapticFeedbackConstants;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.View;
import android.view.ViewGroup;
import android.view.WindowInsets;
import android.view.WindowInsetsController;
import android.view.WindowManager;
import quad_native.QuadNative;

/**
 * Adds to miniquad's activity what a game needs. Its Rust half is base/runtime/src/platform/android/.
 *
 * miniquad spins a core if it is started or resumed without a surface. So packaging takes the
 * QuadNative.activityOn… calls out of MainActivity, and this class makes them when it is safe.
 */
public final class GameActivity extends MainActivity
        implements SurfaceHolder.Callback, View.OnApplyWindowInsetsListener {
    private final Gamepads gamepads = new Gamepads();
    private QuadSurface surface;
    private boolean resumed, focused, hasSurface;
    private boolean started, running;

    /** Returns once the game has saved, gone silent and stopped asking for frames. */
    private static native void awaitPause();

    /** Tells the game that miniquad has been given a surface change, which queues a frame. */
    private static native void noteSurfaceChange();

    /** Tells the game how far cutouts reach in. True if it keeps clear of them by itself. */
    private static native boolean drawsUnderCutouts(int left, int top, int right, int bottom);

    @Override
    public void onCreate(Bundle state) {
        super.onCreate(state);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        gamepads.watchForUnplugging(this);
        reachUnderCutouts();

        ViewGroup content = (ViewGroup) findViewById(android.R.id.content);
        content.setBackgroundColor(Color.BLACK);
        content.setKeepScreenOn(true);
        content.setOnApplyWindowInsetsListener(this);

        surface = (QuadSurface) ((ViewGroup) content.getChildAt(0)).getChildAt(0);
        surface.getHolder().removeCallback(surface);
        surface.getHolder().addCallback(this);
    }

    @Override
    protected void onResume() {
        super.onResume();
        resumed = true;
        runOrPause();
    }

    @Override
    protected void onPause() {
        resumed = false;
        runOrPause();
        super.onPause();
    }

    @Override
    public void onWindowFocusChanged(boolean hasFocus) {
        super.onWindowFocusChanged(hasFocus);
        focused = hasFocus;
        if (focused) {
            hideSystemBars();
        }
        runOrPause();
    }

    @Override
    protected void onDestroy() {
        super.onDestroy();
        // miniquad cannot start twice in one process. The game saved when it paused.
        Process.killProcess(Process.myPid());
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        if (started) {
            surface.surfaceCreated(holder);
        }
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        if (started) {
            surface.surfaceChanged(holder, format, width, height);
            noteSurfaceChange();
        }
        hasSurface = true;
        runOrPause();
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        hasSurface = false;
        runOrPause();
        if (started) {
            // Even a paused game owes a frame after a resize.
            awaitPause();
            surface.surfaceDestroyed(holder);
        }
    }

    private void runOrPause() {
        if (running == (resumed && focused && hasSurface)) {
            return;
        }
        running = !running;
        if (!running) {
            QuadNative.activityOnPause();
            awaitPause();
        } else if (started) {
            QuadNative.activityOnResume();
        } else {
            started = true;
            QuadNative.activityOnCreate(this);
            SurfaceHolder holder = surface.getHolder();
            surface.surfaceCreated(holder);
            surface.surfaceChanged(holder, 0, holder.getSurfaceFrame().width(), holder.getSurfaceFrame().height());
        }
    }

    @Override
    public boolean dispatchTouchEvent(MotionEvent event) {
        return started && super.dispatchTouchEvent(event);
    }

    /** miniquad's view swallows every key. Returning false leaves one to the system. */
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        if (!started || isForTheSystem(event)) {
            return false;
        }
        // Not through the views: a Back that none of them took would close the activity.
        return gamepads.take(event) || surface.onKey(surface, event.getKeyCode(), event);
    }

    /** Volume, media, calls, the camera and the like. */
    private static boolean isForTheSystem(KeyEvent event) {
        int code = event.getKeyCode();
        return event.isSystem() && code != KeyEvent.KEYCODE_BACK && code != KeyEvent.KEYCODE_MENU;
    }

    /** Android turns a stick or a hat that nobody takes into arrow keys. */
    @Override
    public boolean dispatchGenericMotionEvent(MotionEvent event) {
        return started && (gamepads.take(event) || super.dispatchGenericMotionEvent(event));
    }

    /** A rumble, called from the game's thread. Haptic feedback needs no permission, but has no length. */
    public void buzz(int percent) {
        final int kind = percent < 50 ? HapticFeedbackConstants.KEYBOARD_TAP : HapticFeedbackConstants.LONG_PRESS;
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                surface.performHapticFeedback(kind);
            }
        });
    }

    /** Otherwise, before Android 15, the system keeps a fullscreen window off the cutout's whole edge. */
    private void reachUnderCutouts() {
        if (Build.VERSION.SDK_INT >= 28) {
            WindowManager.LayoutParams layout = getWindow().getAttributes();
            layout.layoutInDisplayCutoutMode = WindowManager.LayoutParams.LAYOUT_IN_DISPLAY_CUTOUT_MODE_SHORT_EDGES;
            getWindow().setAttributes(layout);
        }
    }

    /** Keeps the picture and the touch buttons clear of camera cutouts. */
    @Override
    public WindowInsets onApplyWindowInsets(View content, WindowInsets insets) {
        DisplayCutout cutout = Build.VERSION.SDK_INT >= 28 ? insets.getDisplayCutout() : null;
        int left = 0, top = 0, right = 0, bottom = 0;
        if (cutout != null) {
            left = cutout.getSafeInsetLeft();
            top = cutout.getSafeInsetTop();
            right = cutout.getSafeInsetRight();
            bottom = cutout.getSafeInsetBottom();
        }
        if (!drawsUnderCutouts(left, top, right, bottom)) {
            content.setPadding(left, top, right, bottom);
        }
        return insets;
    }

    /** A swipe from the edge shows them for a moment, over the game. */
    @SuppressWarnings("deprecation")
    private void hideSystemBars() {
        if (Build.VERSION.SDK_INT >= 30) {
            getWindow().setDecorFitsSystemWindows(false);
            WindowInsetsController bars = getWindow().getInsetsController();
            bars.setSystemBarsBehavior(WindowInsetsController.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE);
            bars.hide(WindowInsets.Type.systemBars());
        } else {
            getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                    | View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                    | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
        }
    }
}
