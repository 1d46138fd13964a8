package android.view;

public abstract class Window {
    public static final int FEATURE_NO_TITLE = 1;

    public final native WindowManager.LayoutParams getAttributes();
    public abstract View getDecorView();
    public native WindowInsetsController getInsetsController();
    public native void setAttributes(WindowManager.LayoutParams attributes);
    public native void setDecorFitsSystemWindows(boolean decorFitsSystemWindows);
    public native void setFlags(int flags, int mask);
}
