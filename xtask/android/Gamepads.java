package game;

import android.content.Context;
import android.hardware.input.InputManager;
import android.view.InputDevice;
import android.view.KeyEvent;
import android.view.MotionEvent;

/** Passes gamepads' events on as they are. base/runtime/src/platform/android_parts/ gives them meaning. */
final class Gamepads implements InputManager.InputDeviceListener {
    /** Each axis at its number, and NaN for one that the pad lacks. As long as Rust's `Axes`. */
    private final float[] axes = new float[MotionEvent.AXIS_BRAKE + 1];

    /** False if the game knows no such button. */
    private static native boolean pressed(int device, int keyCode, boolean down);

    private static native void moved(int device, float[] axes);

    private static native void removed(int device);

    void watchForUnplugging(Context context) {
        InputManager devices = (InputManager) context.getSystemService(Context.INPUT_SERVICE);
        devices.registerInputDeviceListener(this, null);
    }

    /** False if it is no button of a pad. */
    boolean take(KeyEvent event) {
        int code = event.getKeyCode();
        if (!KeyEvent.isGamepadButton(code) && !isPad(event.getDevice())) {
            return false;
        }
        return pressed(event.getDeviceId(), code, event.getAction() != KeyEvent.ACTION_UP);
    }

    /** False if it is not from a pad. */
    boolean take(MotionEvent event) {
        InputDevice device = event.getDevice();
        if (device == null || !event.isFromSource(InputDevice.SOURCE_JOYSTICK)) {
            return false;
        }
        // One event holds every sample since the last, and a quick tap may be among them.
        for (int sample = 0; sample <= event.getHistorySize(); sample++) {
            for (int axis = 0; axis < axes.length; axis++) {
                axes[axis] = level(device, event, axis, sample);
            }
            moved(device.getId(), axes);
        }
        return true;
    }

    private static float level(InputDevice device, MotionEvent event, int axis, int sample) {
        if (device.getMotionRange(axis, InputDevice.SOURCE_JOYSTICK) == null) {
            return Float.NaN;
        }
        boolean isLatest = sample == event.getHistorySize();
        return isLatest ? event.getAxisValue(axis) : event.getHistoricalAxisValue(axis, sample);
    }

    /** Arrow keys and a D-pad have the same codes, and some keyboards claim to be pads too. */
    private static boolean isPad(InputDevice device) {
        if (device == null) {
            return false;
        }
        boolean claimsToBe = device.supportsSource(InputDevice.SOURCE_GAMEPAD)
                || device.supportsSource(InputDevice.SOURCE_JOYSTICK);
        boolean hasLetters = device.getKeyboardType() == InputDevice.KEYBOARD_TYPE_ALPHABETIC;
        boolean hasHat = device.getMotionRange(MotionEvent.AXIS_HAT_X) != null;
        return claimsToBe && (hasHat || !hasLetters);
    }

    @Override
    public void onInputDeviceRemoved(int device) {
        removed(device);
    }

    @Override
    public void onInputDeviceAdded(int device) {}

    @Override
    public void onInputDeviceChanged(int device) {}
}
